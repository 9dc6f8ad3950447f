import ShapeInterpreter
import ShapeScene
import ShapeStrings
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
    package func memoryError(forAllFramesOf format: String) -> EngineError {
        var diagnostic: SourceDiagnostic = warning(
            "the frames of this \(format) together need more than the memory limit of "
                + "\((Double(options.maxMemory) / Double(1 << 20)).compact(decimals: 2)) MiB",
            hint: "write mp4 or webm, lower --fps, or raise the limit with --max-memory")
        diagnostic.severity = .error
        return EngineError([diagnostic], cause: .script)
    }

    /// For work that no worker does.
    func explain(_ error: any Error) -> EngineError {
        let limits: WorkLimits = WorkLimits(steps: options.maxSteps, bytes: options.maxMemory)
        return error as? EngineError ?? EngineError([Fault(explaining: error, limits: limits)], in: loaded.sources)
    }
}
