#pragma once
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Whole numbers, of a magnitude below 2^30.
typedef struct {
    double x, y;
} ClipperPoint;

typedef struct {
    const ClipperPoint *points;
    /// For each polygon, the index just past its last point.
    const long *ends;
    long count;
} ClipperPolygons;

typedef enum __attribute__((enum_extensibility(closed))) {
    ClipperOperationUnion,
    ClipperOperationIntersection,
    ClipperOperationDifference,
    ClipperOperationXor,
} ClipperOperation;

typedef void (*ClipperReceiver)(void *context, const ClipperPoint *points, long count);

/// Hands over each polygon of the result: outer ones have a positive area, and holes a negative one. False if Clipper
/// fails or runs out of memory.
bool clipperCombine(ClipperOperation operation, ClipperPolygons left, ClipperPolygons right, bool isEvenOdd,
                    void *context, ClipperReceiver receive);

#ifdef __cplusplus
}
#endif
