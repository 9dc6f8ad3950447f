import ShapeInterpreter
import ShapeScene
import ShapeSyntax

extension Fault {
    /// For whatever stopped the work on a frame.
    init(explaining error: any Error, limits: WorkLimits) {
        guard let limit = error as? LimitError else {
            self = error as? Fault ?? Fault("\(error)", cause: .system)
            return
        }
        guard let file = limit.changedFile else {
            self = limit.failure as? Fault ?? Fault(limit, limits: limits)
            return
        }
        self.init(
            "\(file.name.source) was changed or removed while the script was running",
            at: Span(bits: limit.origin.bits), hint: "run the script again once the file is as it should be",
            cause: .system)
    }
}

extension LoadedScript {
    /// For work that no worker does.
    func explain(_ error: any Error) -> EngineError {
        let limits: WorkLimits = WorkLimits(steps: options.maxSteps, bytes: options.maxMemory)
        return error as? EngineError ?? EngineError([Fault(explaining: error, limits: limits)], in: loaded.sources)
    }
}
