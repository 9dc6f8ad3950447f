import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeMotion
import ShapeSyntax
import ShapeSystem

/// The block of a custom shape, which runs during layout under the clock that it was made with.
struct PathBody: BitwiseCopyable {
    let block: Value
    let clock: Clock
    let span: Span
}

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

extension Library {
    static var paths: [Builtin] {
        [
            Builtin(
                .function, "path(data|body)",
                "A custom outline: SVG path data, or a block of path steps that is given its box. `shape name(…) in box { … }` declares a function that makes one.",
                example:
                    "path { box in\n    moveTo(box.midX, box.minY)\n    lineTo(box.maxX, box.maxY)\n    lineTo(box.minX, box.maxY)\n    close()\n}.frame(100, 100)",
                body: makePath),
            Builtin(
                .function, "moveTo(x|point, y?)", "Starts a new subpath at a point.",
                example: "path { moveTo(10, 10); lineTo(90, 50) }.stroke()"
            ) { call in
                try call.step(.move(call.pair(0)))
            },
            Builtin(
                .function, "lineTo(x|point, y?)", "Draws a line to a point. As the first step, it moves there.",
                example: "path { box in moveTo(0, 0); lineTo(box.center) }.stroke()"
            ) { call in
                try call.step(.line(call.pair(0)))
            },
            Builtin(
                .function, "quadTo(end, control)", "Draws a quadratic Bézier curve.",
                example: "path { moveTo(10, 90); quadTo((90, 90), control: (50, 0)) }.stroke()"
            ) { call in
                try call.step(.quad(call[0].point(), control: call[1].point()))
            },
            Builtin(
                .function, "curveTo(end, control1, control2)", "Draws a cubic Bézier curve.",
                example: "path { moveTo(10, 90); curveTo((90, 10), (60, 90), (40, 10)) }.stroke()"
            ) { call in
                try call.step(.curve(call[0].point(), call[1].point(), call[2].point()))
            },
            Builtin(
                .function, "arcAround(center, radius, from, to)",
                "Draws an arc, joined to an open subpath by a straight line.",
                example: "path { box in moveTo(box.center); arcAround(box.center, 80, 0deg, 120deg); close() }"
            ) { call in
                let (from, to): (Double, Double) = try call.sweep(2)
                return try call.step(.arc(center: call[0].point(), radius: call.size(1), from: from, to: to))
            },
            Builtin(
                .function, "lines(points)", "Starts a new subpath through a list of points.",
                example: "path { lines([(50, 10), (90, 90), (10, 90)]); close() }"
            ) { call in
                try call.step(.lines(call.points(0)))
            },
            Builtin(
                .function, "close()", "Joins the subpath back to its start.",
                example: "path { lines([(50, 10), (90, 90), (10, 90)]); close() }.stroke()"
            ) { call in
                try call.step(.close)
            },
        ]
    }

    private static func makePath(_ call: Call) throws -> Value {
        if call[0].value.isFunction {
            call.machine.noteVariation()
            return try call.figure(
                .custom(call.arena.make(PathBody(block: call[0].value, clock: call.stage.clock, span: call.span))))
        }
        guard let data = call[0].value.string else { throw call[0].mustBe("SVG path data or a block of path steps") }
        try call.machine.spend(data.utf8.count)
        // An arc of 14 characters may become 24 points.
        try call.arena.charge(data.utf8.count * 32)
        let path: Path
        do {
            path = try Path(svgData: data)
        } catch {
            let near: Substring = data.dropFirst(max(0, error.offset - 12)).prefix(24)
            throw Fault(
                "the path data is broken at character \(error.offset + 1): \(error.message)", at: call[0].span,
                hint: "it is near \(String(near).source)")
        }
        return try call.figure(.path(call.arena.array(path.verbs), call.arena.array(path.points)))
    }
}

extension Call {
    fileprivate func step(_ action: PathStep.Action) throws -> Value {
        try arena.value(.step, PathStep(action: action, span: span))
    }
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
            let (count, wasOpen): (Int, Bool) = (points.count, hasOpenSubpath)
            try append(step, restartingAt: start)
            try machine.spend((points.count - count) / 4)
            try machine.arena.charge((points.count - count) * 32)
            switch step.action {
            case .move, .lines: if points.count > count { start = points[count] }
            default: if !wasOpen, points.count > count { start = points[count] }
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
