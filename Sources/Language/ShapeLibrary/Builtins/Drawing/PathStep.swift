import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

struct PathStep: BitwiseCopyable {
    enum Action: BitwiseCopyable {
        case move(Point)
        case line(Point)
        case quad(Point, control: Point)
        case curve(Point, Point, Point)
        case arc(center: Point, radius: Double, from: Double, to: Double)
        case lines(ArenaArray<Point>)
        case close
    }

    let action: Action
    let span: Span
}

extension Value {
    var step: PathStep? { payload(.step, as: PathStep.self)?.pointee }
}

extension Path {
    mutating func append(steps: Value, at span: Span, in machine: Machine) throws {
        // Where a line goes on from after a close.
        var start: Point?
        try machine.forEachItem(in: steps) { (value: Value) in
            guard let step = value.step else {
                throw Fault(
                    "a path is made of path steps, but this gives \(value.brief)",
                    at: LibraryHost.origin(of: value) ?? span,
                    hint: "the steps are moveTo, lineTo, quadTo, curveTo, arcAround, lines and close")
            }
            let count: Int = points.count
            let wasOpen: Bool = hasOpenSubpath
            try append(step, restartingAt: start)
            try machine.spend((points.count - count) / Cost.pointsPerStep)
            try machine.arena.charge((points.count - count) * 32)
            switch step.action {
            case .move, .lines: if points.count > count { start = points[count] }
            case .line, .quad, .curve, .arc, .close: if !wasOpen, points.count > count { start = points[count] }
            }
        }
    }

    private mutating func append(_ step: PathStep, restartingAt start: Point?) throws {
        switch step.action {
        case .move(let point): move(to: point)
        case .line(let point):
            if !hasOpenSubpath, let start { move(to: start) }
            if hasOpenSubpath { line(to: point) } else { move(to: point) }
        case .quad(let end, let control):
            try reopen(at: start, for: step)
            quad(to: end, control: control)
        case .curve(let end, let first, let second):
            try reopen(at: start, for: step)
            cubic(to: end, control1: first, control2: second)
        case .arc(let center, let radius, let from, let to): addArc(center: center, radius: radius, from: from, to: to)
        case .lines(let points): addLines(points, closed: false)
        case .close: close()
        }
    }

    private mutating func reopen(at start: Point?, for step: PathStep) throws {
        guard !hasOpenSubpath else { return }
        guard let start else {
            throw Fault("a curve needs a point to start from", at: step.span, hint: "put moveTo(x, y) before it")
        }
        move(to: start)
    }
}
