import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// Runs a script to find its errors, and draws nothing.
package enum Trial {
    /// Its warnings and notes, and its first errors. A run that the options interrupt gives what it had found.
    ///
    /// A few frames from all over the scene go first. No frame starts after `seconds`.
    package static func diagnostics(of source: ScriptText, seconds: Double = .infinity) -> [SourceDiagnostic] {
        let start: Double = monotonicSeconds()
        var found: [SourceDiagnostic] = []
        var said: Set<[String]> = []
        do throws(EngineError) {
            let script: LoadedScript = try source.load()
            let count: Int = min(script.frameCount, LoadedScript.mostFrames)
            let samples: [Int] = Set((0...8).map { $0 * (count - 1) / 8 }).sorted()
            for frame in samples + (0..<count).filter({ !samples.contains($0) }) {
                let warnings: [SourceDiagnostic] = try script.withFrame(at: script.time(ofFrame: frame)) {
                    $0.takeWarnings()
                }
                found += warnings.filter {
                    said.insert([$0.location?.description ?? "", $0.isAboutFile ? $0.message : ""]).inserted
                }
                if monotonicSeconds() - start > seconds || source.options.isInterrupted() { break }
            }
        } catch {
            if error.cause != .interruption { found = error.diagnostics + found }
        }
        return found
    }
}
