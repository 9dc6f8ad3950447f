import ShapeEngine
import ShapeSyntax

extension Flag {
    static let strict: Flag = Flag(name: "--strict", help: "Makes warnings fail.")
}

extension Command {
    static var check: Command {
        Command(
            name: "check", operands: ["PATH…"], summary: "Evaluates every frame of each script, and writes no picture.",
            details:
                "A PATH is a script, or a folder that is searched for scripts. It reports the first time at which a script fails. It warns of a negative size, a scene that draws nothing on the canvas, and a loop that jumps at its seam. Notes, such as on a line of a CSV file that was skipped, never make it fail.",
            flags: [.strict, .fps, .duration, .jobs, .quiet] + Flag.evaluation,
            examples: ["shape check scenes", "shape check . --strict --diagnostics github"]
        ) { (arguments: Arguments, console: Console) in
            var batch: ScriptBatch = try ScriptBatch(arguments, console: console)
            var code: ExitCode = .done
            var failed: Int = 0
            var warned: Int = 0
            for path in batch.paths {
                var checker: Checker = Checker()
                var failure: (any Error)?
                do {
                    let script: LoadedScript = try batch.load(path)
                    try checker.check(
                        script, time: arguments.time(in: script), jobs: arguments.jobs(), console: console)
                } catch {
                    failure = error
                }
                console.endProgress()
                checker.warnings.forEach(console.report)
                let count: Int = checker.warnings.count { $0.severity == .warning }
                warned += count
                guard failure != nil || (arguments.has(.strict) && count > 0) else { continue }
                code = max(code, failure.map(console.report(failure:)) ?? .failed)
                failed += 1
            }
            try batch.requireParametersUsed()
            if !console.isQuiet {
                try console.output(
                    "checked \(Spelling.count(batch.paths.count, "script")): \(failed) failed, \(Spelling.count(warned, "warning"))"
                )
            }
            return code
        }
    }
}
