import ShapeEngine

extension Script {
    public struct Options: Sendable {
        /// Values for the script's `param`s, spelled as for `-D`: `["rings": "3", "tint": "#f80"]`.
        public var parameters: [String: String]
        /// For `random` and `noise`.
        public var seed: UInt64
        /// The folder under which the script may read files. The default is the current folder if the script is
        /// inside it, and otherwise the script's own.
        public var root: String?
        /// The limit on loop turns and calls in one frame.
        public var maxSteps: Int
        /// The limit on one frame's values, paths and layers, in bytes.
        public var maxMemory: Int
        /// Receives the lines of `print`, in frame order. By default they go to standard error.
        public var print: @Sendable (String) -> Void
        /// Hears of a simulation's steps, a few times a second, while it catches up to a far time. The last call of
        /// each wait has `done == total`. It may be called from any thread.
        public var progress: @Sendable (_ done: Int, _ total: Int) -> Void
        /// Hears what the command shows as notes and warnings, such as an effect that a Lottie player lacks. It may be
        /// called from any thread, and more than once for one cause.
        public var note: @Sendable (Diagnostic) -> Void = { _ in }

        public init(parameters: [String: String] = [:], seed: UInt64 = 0, root: String? = nil) {
            let defaults: LoadedScript.Options = LoadedScript.Options()
            self.parameters = parameters
            self.seed = seed
            self.root = root
            maxSteps = defaults.maxSteps
            maxMemory = defaults.maxMemory
            print = defaults.print
            progress = defaults.progress
        }

        var forEngine: LoadedScript.Options {
            var options: LoadedScript.Options = LoadedScript.Options(parameters: parameters, seed: seed, root: root)
            options.maxSteps = maxSteps
            options.maxMemory = maxMemory
            options.print = print
            options.progress = progress
            options.remark = { [note] in note(Diagnostic(diagnostic: $0)) }
            return options
        }
    }
}
