import ShapeScene
import ShapeSyntax

extension Fault {
    /// Nil if something else stopped the work.
    init?(changedFileOf error: LimitError) {
        guard let file = error.changedFile else { return nil }
        self.init(
            "\(file.name.source) was changed or removed while the script was running",
            at: Span(bits: error.origin.bits), hint: "run the script again once the file is as it should be",
            cause: .system)
    }
}

extension LoadedScript {
    /// For work that no one frame does. Nil if something else stopped it.
    package func explain(changedFileOf error: LimitError) -> EngineError? {
        Fault(changedFileOf: error).map { EngineError([$0], in: loaded.sources) }
    }
}
