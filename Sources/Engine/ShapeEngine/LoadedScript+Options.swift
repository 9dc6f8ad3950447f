import ShapeLibrary
import ShapeScene
import ShapeStrings
import ShapeSystem

extension LoadedScript {
    /// `ShapeKit` documents the first seven.
    package struct Options: Sendable {
        package var parameters: [String: String]
        package var seed: UInt64
        package var root: String?
        package var maxSteps: Int = WorkLimits().steps
        package var maxMemory: Int = WorkLimits().bytes
        package var print: @Sendable (String) -> Void = {
            try? FileDescriptor.standardError.write($0.escapedForTerminal)
        }
        package var progress: @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }

        package var duration: Double?
        package var fps: Double?
        package var background: Color?
        /// Replaces the scene's share of a frame for motion blur.
        package var shutter: Double?
        /// Nil unless it is asked for.
        package var dpi: Double?
        package var dithers: Bool = false
        /// Whether a vector format may embed a picture of an effect.
        package var allowsBitmaps: Bool = true
        /// For one set of parameters that goes to many scripts.
        package var ignoresUnknownParameters: Bool = false
        /// Hears what reading the script's files has guessed or left out, from any thread, and once for each worker.
        package var remark: (@Sendable (SourceDiagnostic) -> Void)?
        package var isInterrupted: @Sendable () -> Bool = { false }
        /// Gains each file that is read, even if loading then fails.
        package var dependencies: Dependencies = Dependencies()
        /// What an editor holds of scripts, by their `FileSystem.futurePath`. Imports read these instead.
        package var unsavedFiles: [String: String] = [:]

        package init(parameters: [String: String] = [:], seed: UInt64 = 0, root: String? = nil) {
            self.parameters = parameters
            self.seed = seed
            self.root = root
        }
    }
}
