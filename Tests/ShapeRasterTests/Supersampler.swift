import Foundation
import ShapeGeometry
import ShapeScene

/// A slow reference that shares no code with the rasterizer: true winding numbers along 64 lines a pixel.
struct Supersampler {
    var polygons: [[Point]] = []

    func picture(side: Int, rule: FillRule = .nonZero) -> Picture {
        let lines = 64
        var crossings = [[(x: Double, winding: Int)]](repeating: [], count: side * lines)
        for polygon in polygons {
            for (a, b) in zip(polygon, polygon.dropFirst() + [polygon[0]]) {
                let first = max(Int((min(a.y, b.y) * Double(lines) - 0.5).rounded(.up)), 0)
                let end = min(Int((max(a.y, b.y) * Double(lines) - 0.5).rounded(.up)), side * lines)
                for line in stride(from: first, to: end, by: 1) {
                    let x = a.x + (b.x - a.x) * ((Double(line) + 0.5) / Double(lines) - a.y) / (b.y - a.y)
                    crossings[line].append((min(max(x, 0), Double(side)), b.y > a.y ? 1 : -1))
                }
            }
        }
        var cover = [Double](repeating: 0, count: side * side)
        for line in crossings.indices {
            var (winding, from) = (0, 0.0)
            for (x, change) in crossings[line].sorted(by: { $0.x < $1.x }) {
                while from < x && (rule == .nonZero ? winding : winding % 2) != 0 {
                    let to = min(from.rounded(.down) + 1, x)
                    cover[line / lines * side + Int(from)] += (to - from) / Double(lines)
                    from = to
                }
                (winding, from) = (winding + change, x)
            }
        }
        return Picture(width: side, height: side, bytes: cover.flatMap { [0, 0, 0, UInt8(($0 * 255).rounded())] })
    }

    static func points(onCubic p: [Point], steps: Int) -> [Point] {
        (0...steps).map { step in
            var points = p
            while points.count > 1 {
                points = zip(points, points.dropFirst()).map { $0.lerp(to: $1, Double(step) / Double(steps)) }
            }
            return points[0]
        }
    }

    mutating func addDisc(_ center: Point, _ radius: Double, corners: Int = 96) {
        let angles = (0..<corners).map { 2 * Double.pi * Double($0) / Double(corners) }
        addConvex(angles.map { center + Point(cos($0), sin($0)) * radius })
    }

    /// A stroke as SVG defines it: the union of a rectangle for each line, and of the joins and caps.
    mutating func addStroke(_ corners: [Point], closed: Bool, _ pen: Pen) {
        let radius = pen.width / 2
        let points = closed ? corners + corners.prefix(2) : corners
        let ways = zip(points, points.dropFirst()).map { ($1 - $0) / ($1 - $0).length * radius }
        for (index, way) in ways.enumerated() {
            let (a, b, side) = (points[index], points[index + 1], Point(way.y, -way.x))
            addConvex([a + side, b + side, b - side, a - side])
            guard index > 0 else { continue }
            let turn: Double = ways[index - 1].cross(way) > 0 ? 1 : -1
            let (before, after) = (Point(ways[index - 1].y, -ways[index - 1].x) * turn, side * turn)
            let middle = (before + after) / 2
            let tip =
                radius / middle.length <= pen.miterLimit && pen.join == .miter
                ? middle * pow(radius / middle.length, 2) : middle
            addConvex([a, a + before, a + tip, a + after])
            if pen.join == .round {
                let (start, sweep) = (atan2(before.y, before.x), atan2(before.cross(after), before.dot(after)))
                let angles = (0...24).map { start + sweep * Double($0) / 24 }
                addConvex([a] + angles.map { a + Point(cos($0), sin($0)) * radius })
            }
        }
        guard !closed else { return }
        for (end, way) in [(points[0], -ways[0]), (points[points.count - 1], ways[ways.count - 1])] {
            let side = Point(way.y, -way.x)
            let angles = (0...32).map { Double.pi * Double($0) / 32 }
            if pen.cap == .round { addConvex(angles.map { end + side * cos($0) + way * sin($0) }) }
            if pen.cap == .square { addConvex([end + side, end + side + way, end - side + way, end - side]) }
        }
    }

    private mutating func addConvex(_ corners: [Point]) {
        let area = zip(corners, corners.dropFirst() + [corners[0]]).reduce(0) { $0 + $1.0.cross($1.1) }
        polygons.append(area > 0 ? corners : corners.reversed())
    }
}
