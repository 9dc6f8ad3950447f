#include "ClipperShim.h"

#include <polyclipping/clipper.hpp>

using namespace ClipperLib;

/// False if none of them has an area.
static bool add(Clipper &clipper, ClipperPolygons polygons, PolyType side) {
    bool hasAny = false;
    Path path;
    for (long polygon = 0, index = 0; polygon < polygons.count; polygon++) {
        path.clear();
        for (; index < polygons.ends[polygon]; index++) {
            path.push_back(IntPoint(cInt(polygons.points[index].x), cInt(polygons.points[index].y)));
        }
        hasAny |= clipper.AddPath(path, side, true);
    }
    return hasAny;
}

bool clipperCombine(ClipperOperation operation, ClipperPolygons left, ClipperPolygons right, bool isEvenOdd,
                    void *context, ClipperReceiver receive) {
    static const ClipType types[] = {ctUnion, ctIntersection, ctDifference, ctXor};
    try {
        Clipper clipper;
        bool hasLeft = add(clipper, left, ptSubject), hasRight = add(clipper, right, ptClip);
        // Clipper counts having nothing to do as a failure.
        if (!hasLeft && !hasRight) return true;
        Paths result;
        PolyFillType rule = isEvenOdd ? pftEvenOdd : pftNonZero;
        if (!clipper.Execute(types[operation], result, rule, rule)) return false;
        std::vector<ClipperPoint> points;
        for (const Path &path : result) {
            points.clear();
            for (const IntPoint &point : path) points.push_back(ClipperPoint{double(point.X), double(point.Y)});
            receive(context, points.data(), long(points.size()));
        }
        return true;
    } catch (...) {
        return false;
    }
}
