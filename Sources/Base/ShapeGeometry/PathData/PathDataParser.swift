extension Path {
    /// Reads what SVG's `d` attribute holds.
    package init(svgData: String) throws(PathDataError) {
        var parser: PathDataParser = PathDataParser(scanner: PathDataScanner(svgData))
        try parser.run()
        self = parser.path
    }

    /// As a viewer reads it: all up to its first error.
    package static func reading(svgData: String) -> (path: Path, error: PathDataError?) {
        var parser: PathDataParser = PathDataParser(scanner: PathDataScanner(svgData))
        do {
            try parser.run()
            return (parser.path, nil)
        } catch {
            return (parser.path.points.allSatisfy(\.isFinite) ? parser.path : Path(), error)
        }
    }
}

private struct PathDataParser {
    private static let arguments: [Unicode.Scalar: String] = [
        "M": "x y", "L": "x y", "H": "x", "V": "y", "C": "x1 y1 x2 y2 x y", "S": "x2 y2 x y", "Q": "x1 y1 x y",
        "T": "x y", "A": "rx ry angle large sweep x y",
    ]

    var scanner: PathDataScanner
    var path: Path = Path()
    var current: Point = .zero
    var start: Point = .zero
    /// In upper case.
    var command: Unicode.Scalar = "Z"
    var isRelative: Bool = false

    mutating func run() throws(PathDataError) {
        while !scanner.isAtEnd {
            let place: Int = scanner.offset
            let count: Int = path.points.count
            let previous: Unicode.Scalar = command
            if !scanner.isAtNumber || command == "Z" {
                let letter: Unicode.Scalar = try scanner.command(
                    among: path.isEmpty ? "Mm" : "MmLlHhVvCcSsQqTtAaZz",
                    expected: path.isEmpty
                        ? "M or m to start the path" : "a command (M L H V C S Q T A Z, in either case)")
                isRelative = letter >= "a"
                command = Unicode.Scalar(UInt8(letter.value & 0x5F))
            } else if command == "M" {
                command = "L"
            }
            try step(after: previous)
            guard path.points[count...].allSatisfy(\.isFinite) else {
                throw scanner.error("this step leads too far: its coordinates overflow", at: place)
            }
            current = command == "Z" ? start : path.points[path.points.count - 1]
        }
    }

    private mutating func step(after previous: Unicode.Scalar) throws(PathDataError) {
        if command != "M", command != "Z", !path.hasOpenSubpath { path.move(to: current) }
        switch command {
        case "M":
            start = try point()
            path.move(to: start)
        case "L": path.line(to: try point())
        case "H": path.line(to: Point(try number() + (isRelative ? current.x : 0), current.y))
        case "V": path.line(to: Point(current.x, try number() + (isRelative ? current.y : 0)))
        case "C", "S":
            let first: Point = command == "C" ? try point() : mirroredControl(previous == "C" || previous == "S")
            let second: Point = try point()
            path.cubic(to: try point(), control1: first, control2: second)
        case "Q", "T":
            let control: Point = command == "Q" ? try point() : mirroredControl(previous == "Q" || previous == "T")
            path.quad(to: try point(), control: control)
        case "A":
            let radii: Point = Point(abs(try number()), abs(try number()))
            let tilt: Double = try number().truncatingRemainder(dividingBy: 360) * .pi / 180
            let flags: (isLarge: Bool, isClockwise: Bool) = (try scanner.flag(), try scanner.flag())
            addArc(to: try point(), radii: radii, tilt: tilt, isLarge: flags.isLarge, isClockwise: flags.isClockwise)
        default: path.close()
        }
    }

    private mutating func number() throws(PathDataError) -> Double {
        let name: Unicode.Scalar = command
        return try scanner.number("a number (\(name) takes \(Self.arguments[name] ?? ""))")
    }

    private mutating func point() throws(PathDataError) -> Point {
        Point(try number(), try number()) + (isRelative ? current : .zero)
    }

    private func mirroredControl(_ exists: Bool) -> Point {
        exists ? current + (current - path.points[path.points.count - 2]) : current
    }

    /// Works where the ellipse is the unit circle. Radii that are too short to span the ends grow until they do.
    private mutating func addArc(to end: Point, radii: Point, tilt: Double, isLarge: Bool, isClockwise: Bool) {
        guard end != current else { return }
        let untilted: Point = Transform.rotation(-tilt).apply(vector: (end - current) / 2)
        let half: Point = Point(untilted.x / radii.x, untilted.y / radii.y)
        guard let along = half.direction, isLarge || half.length > 1e-7 else { return path.line(to: end) }
        let growth: Double = max(half.magnitude, 1)
        let sine: Double = min(half.magnitude, 1)
        let height: Double = ((1 - sine) * (1 + sine)).squareRoot() * (isLarge == isClockwise ? -1 : 1)
        let start: Point = -(along * sine + Point(-along.y, along.x) * height)
        let short: Double = 2 * PortableMath.asin(sine)
        let frame: Transform =
            .translation(current) * .rotation(tilt) * .scale(radii.x * growth, radii.y * growth) * .translation(-start)
        path.continueArc(
            on: frame, from: start.angle, sweep: (isLarge ? 2 * .pi - short : short) * (isClockwise ? 1 : -1))
        path.points[path.points.count - 1] = end
    }
}
