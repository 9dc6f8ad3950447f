import ShapeData
import ShapeEditing
import ShapeEngine
import ShapeGeometry
import ShapeJSON
import ShapeSyntax
import ShapeSystem

/// Which shapes of a frame the page asks about.
enum Focus {
    /// The topmost there, or the next beneath one.
    case point(Point, beneath: String?)
    /// It holds from frame to frame.
    case key(String)
    /// Its place in the order of drawing, which holds when a literal is edited.
    case index(Int)
    case line(Int, path: String)
}

/// Links the picture and the source.
extension Request {
    private static let mostBoxes: Int = 3_000
    private static let mostSteps: Int = 24
    private static let trailSamples: Int = 240
    private static let longestTrail: Double = 4

    func focus() throws(Refusal) -> Focus? {
        let focus: Request = Request(fields["focus"], to: studio)
        if focus.fields == .null { return nil }
        if let key = focus.fields["key"].string { return .key(key) }
        if focus.fields["index"] != .null { return .index(Int(try focus.number("index"))) }
        if let line = focus.fields["line"].count { return .line(line, path: try folder.resolve(focus.string("path"))) }
        return .point(try Point(focus.number("x"), focus.number("y")), beneath: focus.fields["beneath"].string)
    }

    func inspect() throws -> Response {
        guard let focus = try focus() else { throw Refusal(.bad, "'focus' is missing") }
        return try tab.picking.view(scene().script) { (viewer: Viewer) in
            try viewer.withFrame(at: number("time"), isTraced: true) { _ in
                Response(["found": try describe(focus, in: viewer)])
            }
        }
    }

    /// The centre of one shape through the scene, with gaps where it is missing. It may stop early.
    func trail() throws -> Response {
        let (script, key): (LoadedScript, String) = (try scene().script, try string("key"))
        let (end, deadline): (Double, Double) = (try number("end"), monotonicSeconds() + Request.longestTrail)
        return try tab.trail.view(script) { (viewer: Viewer) in
            var points: [JSONValue] = []
            for sample in 0...Request.trailSamples where monotonicSeconds() < deadline {
                guard !tab.trail.isInterrupted() else {
                    throw EngineError("a newer request came", cause: .interruption)
                }
                let time: Double = end * Double(sample) / Double(Request.trailSamples)
                let box: Rect? = try? viewer.withFrame(at: time, isTraced: true) { (worker: Worker) in
                    let frame: TracedFrame = TracedFrame(worker)
                    return try frame.index(ofKey: key).map { try frame.bounds(of: [$0])[0] }
                }
                points.append(box.map { .array([.number($0.center.x), .number($0.center.y)]) } ?? .null)
            }
            return Response(["points": .array(points)])
        }
    }

    /// The viewer's latest frame must have been traced.
    func describe(_ focus: Focus, in viewer: Viewer) throws -> JSONValue {
        let frame: TracedFrame = TracedFrame(viewer.worker)
        var chosen: Int?
        var outlined: [Int] = []
        switch focus {
        case .point(let point, let beneath):
            let hits: [Int] = try frame.shapes(at: point)
            let above: Int? = beneath.flatMap(frame.index).flatMap(hits.firstIndex)
            chosen = above.map { hits[($0 + 1) % hits.count] } ?? hits.first
        case .key(let key): chosen = frame.index(ofKey: key)
        case .index(let index): chosen = frame.count == 0 ? nil : (index % frame.count + frame.count) % frame.count
        case .line(let line, let path):
            outlined = frame.shapes(drawnIn: viewer.tree(ofFile: path)?.spans(drawingFor: min(line, 1 << 30) + 1) ?? [])
        }
        let boxes: [Rect] = try frame.bounds(of: chosen.map { [$0] } ?? Array(outlined.prefix(Request.mostBoxes)))
        return .object([
            "boxes": .array(boxes.map { .array([$0.minX, $0.minY, $0.width, $0.height].map { .number($0) }) }),
            "shape": chosen.map { describe(shape: $0, of: frame, in: viewer) } ?? .null,
        ])
    }

    private func describe(shape index: Int, of frame: TracedFrame, in viewer: Viewer) -> JSONValue {
        var lines: Set<String> = []
        let steps: [JSONValue] = frame.calls(leadingTo: index).prefix(200).compactMap(viewer.location)
            .filter { lines.insert("\($0.file):\($0.line)").inserted }.prefix(Request.mostSteps).map(place)
        let handle: JSONValue? = frame.placings(of: index).lazy.compactMap { (placing: TracedFrame.Placing) in
            describe(handle: placing, in: viewer)
        }.first
        return .object([
            "key": .string(frame.key(of: index)), "index": .count(index), "calls": .array(steps),
            "handle": handle ?? .null,
        ])
    }

    /// Each literal comes with how far the shape moves on the canvas when it grows by 1.
    private func describe(handle placing: TracedFrame.Placing, in viewer: Viewer) -> JSONValue? {
        guard let tree = viewer.tree(holding: placing.call), let literals = tree.coordinates(ofCallAt: placing.call)
        else { return nil }
        let positions: Positions = Positions(tree.file)
        let axes: [JSONValue] = [(literals.x, Point(1, 0)), (literals.y, Point(0, 1))].compactMap {
            (literal: Span?, unit: Point) in
            guard let literal else { return nil }
            let move: Point = placing.transform.apply(vector: unit)
            return .object([
                "range": positions.numbers(of: literal), "text": .string(tree.file.text(in: literal)),
                "move": .array([.number(move.x), .number(move.y)]),
            ])
        }
        return .object(["path": .string(folder.name(of: tree.file.name)), "axes": .array(axes)])
    }
}
