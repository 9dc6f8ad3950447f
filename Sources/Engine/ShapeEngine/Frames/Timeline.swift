import ShapeAnalysis
import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax

/// A frame and the time that it shows.
package struct Moment: Equatable, Sendable {
    package let frame: Int
    package let time: Double

    package init(frame: Int, time: Double) {
        self.frame = frame
        self.time = time
    }
}

extension LoadedScript {
    package static let mostFrames: Int = 1_000_000

    /// A loop leaves out t = duration, which would double its first frame. A scene that plays once ends on it.
    package var frameCount: Int {
        guard duration > 0 else { return 1 }
        return Int(min(max(1, (duration * fps).rounded()), 0x1p53)) + (loops ? 0 : 1)
    }

    /// The time that a frame shows, in seconds.
    package func time(ofFrame frame: Int) -> Double {
        !loops && frame == frameCount - 1 ? duration : Double(frame) / fps
    }

    package func time(ofMarker name: String) throws(EngineError) -> Double {
        if let marker = header.markers.first(where: { $0.name == name }) { return marker.time }
        let names: [String] = header.markers.map(\.name)
        throw EngineError(
            "the time must be such as 1.5, 1.5s or 250ms, or a marker's name, but is '\(name)'",
            hint: names.isEmpty ? "the script has no markers" : Spelling.choices(for: name, among: names),
            cause: .options)
    }

    /// Any time, numbered by the frame that it falls in.
    package func moment(at time: Double) -> Moment {
        Moment(frame: Int(min(max(0, time * fps + 1e-6), 0x1p53)), time: time)
    }

    /// The first frame that shows a time or a later one. Past the end it is the frame that would.
    package func firstFrame(from time: Double) -> Int {
        let frame: Int = Int(min(max(0, (time * fps - 1e-6).rounded(.up)), 0x1p53))
        return time <= duration ? min(frame, loops ? frameCount : frameCount - 1) : frame
    }

    package func moments(_ frames: some Sequence<Int>) -> [Moment] {
        frames.map { Moment(frame: $0, time: time(ofFrame: $0)) }
    }

    package func allMoments() throws(EngineError) -> [Moment] {
        try requireFrameLimit()
        return moments(0..<frameCount)
    }

    package func requireFrameLimit() throws(EngineError) {
        guard frameCount > LoadedScript.mostFrames else { return }
        throw limitError(
            "the scene has more than \(Spelling.grouped(LoadedScript.mostFrames)) frames, which is the limit",
            hint: "shorten the duration or lower the fps", isFromOptions: options.duration != nil || options.fps != nil)
    }

    func limitError(_ message: String, hint: String, isFromOptions: Bool) -> EngineError {
        EngineError(
            [Fault(message, at: header.sceneCall, hint: hint, cause: isFromOptions ? .options : .script)],
            in: loaded.sources)
    }

    /// A warning about the scene as a whole, placed at its `scene(…)` or else at its first statement.
    package func warning(_ message: String, hint: String? = nil) -> SourceDiagnostic {
        let place: Span? = header.sceneCall ?? loaded.program.statements.first?.span
        return SourceDiagnostic(Fault(message, at: place, hint: hint), in: loaded.sources, severity: .warning)
    }
}
