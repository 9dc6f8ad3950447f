/// A place where a stroke turns.
struct Corner {
    var point: Point
    /// From the point to the outer side, on arriving and on leaving.
    var before: Point
    var after: Point
    /// Of the angle turned.
    var cosine: Double
    /// 1 for a clockwise turn, −1 for the other way.
    var side: Double
    var join: LineJoin

    /// From the point to where the outer sides meet.
    var miter: Point { (before + after) / (1 + cosine) }

    /// Sides that are too short to meet are linked through the corner's point.
    @inline(__always) func addInnerSide(meets: Bool, to points: inout Buffer<Point>) {
        if meets { return points.append(point - miter) }
        points.append(point - before)
        points.append(point)
        points.append(point - after)
    }
}

/// A pen, made ready to draw caps and joins within a tolerance.
struct CapsAndJoins {
    let pen: Pen
    let tolerance: Double
    let radius: Double
    /// The cosine and sine of the angle between the corners of a round join or cap.
    private let arcStep: Point
    /// Puts those corners just outside the circle, so that the area comes out right.
    private let arcBulge: Double

    init(_ pen: Pen, tolerance: Double) {
        self.pen = pen
        self.tolerance = tolerance
        radius = pen.width / 2
        // With the bulge, the error is two thirds of a chord's distance from its arc.
        let wanted: Double = (Double.pi * (radius / (12 * tolerance)).squareRoot()).rounded(.up)
        let steps: Double = wanted > 3 ? min(wanted, 4096) : 3
        let angle: Double = Double.pi / steps
        arcStep = Point.polar(1, angle)
        arcBulge = 1 + angle * angle / 12 * steps / (steps - 1)
    }

    /// From the centre line to the side on the left of travel.
    @inline(__always) func offset(_ direction: Point) -> Point { Point(direction.y * radius, -direction.x * radius) }

    /// Adds what lies between the left side's end and the right side's.
    func addCap(at point: Point, facing direction: Point, to points: inout Buffer<Point>) {
        let left: Point = offset(direction)
        switch pen.cap {
        case .butt: break
        case .round:
            addArc(Corner(point: point, before: left, after: -left, cosine: -1, side: 1, join: .round), to: &points)
        case .square:
            points.append(point + left + direction * radius)
            points.append(point - left + direction * radius)
        }
    }

    @inline(__always) func addOuterSide(of corner: Corner, to points: inout Buffer<Point>) {
        // So slight a turn looks the same with any join.
        let isSlight: Bool = corner.cosine > 0.9 && (1 - corner.cosine) * radius < tolerance
        if isSlight || corner.join == .miter && (1 + corner.cosine) * min(pen.miterLimit * pen.miterLimit, 1e12) >= 2 {
            return points.append(corner.point + corner.miter)
        }
        points.append(corner.point + corner.before)
        if corner.join == .round { addArc(corner, to: &points) }
        points.append(corner.point + corner.after)
    }

    /// Adds the corners between the two ends of an arc of at most half a turn.
    @inline(__always) private func addArc(_ corner: Corner, to points: inout Buffer<Point>) {
        let sine: Double = arcStep.y * corner.side
        var spoke: Point = corner.before * arcBulge
        var turned: Point = arcStep
        while turned.x > corner.cosine + 1e-9 && turned.y > 1e-9 {
            spoke = Point(spoke.x * arcStep.x - spoke.y * sine, spoke.x * sine + spoke.y * arcStep.x)
            turned = Point(turned.x * arcStep.x - turned.y * arcStep.y, turned.x * arcStep.y + turned.y * arcStep.x)
            points.append(corner.point + spoke)
        }
    }
}
