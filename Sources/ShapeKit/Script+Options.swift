import ShapeLibrary
import ShapeScene
import ShapeStrings
import ShapeSystem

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
        public var maxSteps: Int = WorkLimits().steps
        /// The limit on one frame's values, paths and layers, in bytes.
        public var maxMemory: Int = WorkLimits().bytes
        /// Receives the lines of `print`, in frame order. By default they go to standard error.
        public var print: @Sendable (String) -> Void = {
            try? FileDescriptor.standardError.write($0.escapedForTerminal)
        }

        package var duration: Double?
        package var fps: Double?
        package var background: Color?
        /// For one set of parameters that goes to many scripts.
        package var ignoresUnknownParameters: Bool = false
        package var isInterrupted: @Sendable () -> Bool = { false }
        /// Gains each file that is read, even if loading then fails.
        package var dependencies: Dependencies = Dependencies()

        public init(parameters: [String: String] = [:], seed: UInt64 = 0, root: String? = nil) {
            (self.parameters, self.seed, self.root) = (parameters, seed, root)
        }
    }
}
