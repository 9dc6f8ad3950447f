import ShapeData
import ShapeEditing
import ShapeEngine
import ShapeJSON
import ShapeLibrary
import ShapeRaster
import ShapeScene
import ShapeSystem

extension Request {
    private static let mostPixels: Int = 40_000_000
    private static let longestPoster: Double = 3

    /// The part of a picture of `fullWidth` × `fullHeight` that the stage shows, and what it outlines.
    func frame() throws -> Response {
        let sides: ClosedRange<Int> = 1...Picture.largestSide
        let window: PixelWindow = try PixelWindow(
            left: count("left", in: 0...1 << 40), top: count("top", in: 0...1 << 40),
            fullWidth: count("fullWidth", in: 1...1 << 40), fullHeight: count("fullHeight", in: 1...1 << 40))
        let size: PixelSize = try PixelSize(width: count("width", in: sides), height: count("height", in: sides))
        guard size.width * size.height <= Request.mostPixels else { throw Refusal(.bad, "that is too many pixels") }
        let (script, focus): (LoadedScript, Focus?) = (try scene().script, try focus())
        return try reportingProblems {
            try tab.stage.view(script) { (viewer: Viewer) in
                try viewer.withFrame(at: number("time"), isTraced: focus != nil) { (worker: Worker) in
                    try viewer.draw(window, size: size, showsBackground: !fields["isGhost"].isTrue)
                    let answer: JSONValue.Fields = [
                        "width": .count(size.width), "problems": problems(worker.takeWarnings()),
                        "moves": .boolean(worker.frames.hasReadClock),
                        "printed": .string(String(worker.frames.printed.unicodeScalars.prefix(10_000))),
                        "found": try focus.map { try describe($0, in: viewer) },
                    ]
                    return Response(answer, picture: viewer.picture)
                }
            }
        } otherwise: {
            Response(["problems": $0], picture: Picture())
        }
    }

    /// Segments show only as they run, so the strip's pictures also find them.
    func thumbnail() throws -> Response {
        let script: LoadedScript = try scene().script
        return try reportingProblems {
            try tab.strip.view(script) { (viewer: Viewer) in
                try viewer.withFrame(at: number("time")) { (worker: Worker) in
                    try drawFitted(viewer)
                    let segments: [JSONValue] = worker.frames.segments.compactMap { describe($0, in: viewer) }
                    return Response(
                        [
                            "width": .count(viewer.picture.width),
                            "segments": .array(segments), "problems": .array([]),
                        ], picture: viewer.picture)
                }
            }
        } otherwise: {
            Response(["segments": .array([]), "problems": $0], picture: Picture())
        }
    }

    /// For the gallery: two thirds of the way through, where most scenes have come in and not yet left.
    func poster() throws -> Response {
        var source: ScriptText = try source()
        let deadline: Double = monotonicSeconds() + Request.longestPoster
        source.options.isInterrupted = { monotonicSeconds() > deadline }
        return try reportingProblems {
            let script: LoadedScript = try source.load()
            let viewer: Viewer = try Viewer(script, isInterrupted: source.options.isInterrupted)
            return try viewer.withFrame(at: script.time(ofFrame: script.frameCount / 3 * 2)) { (worker: Worker) in
                try drawFitted(viewer)
                return Response(
                    [
                        "width": .count(viewer.picture.width),
                        "size": .array([.number(script.width), .number(script.height)]),
                        "duration": .number(script.duration), "isEmpty": .boolean(worker.scene.nodes.isEmpty),
                        "problems": .array([]),
                    ], picture: viewer.picture)
            }
        } otherwise: {
            Response(["problems": $0], picture: Picture())
        }
    }

    private func drawFitted(_ viewer: Viewer) throws {
        let script: LoadedScript = viewer.script
        let room: (Double, Double) = try (number("width", in: 1...2_048), number("height", in: 1...2_048))
        let size: PixelSize = try script.pixelSize(pixelsPerUnit: min(room.0 / script.width, room.1 / script.height))
        try viewer.draw(PixelWindow(fullWidth: size.width, fullHeight: size.height), size: size)
    }

    private func describe(_ segment: TimedSegment, in viewer: Viewer) -> JSONValue? {
        guard let location = viewer.location(of: segment.span) else { return nil }
        return .object([
            "start": .number(segment.start), "end": .number(segment.end), "depth": .count(segment.depth),
            "place": place(location),
            "title": .string(viewer.tree(holding: segment.span)?.title(ofBlockAt: segment.span)),
        ])
    }
}
