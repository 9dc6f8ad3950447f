import ShapeEngine
import ShapeScene
import ShapeStrings
import ShapeSyntax
import ShapeSystem

extension Flag {
    static let update: Flag = Flag(name: "--update", help: "Writes the snapshots instead of comparing with them.")
    static let samples: Flag = Flag(
        name: "--samples", value: "N", help: "How many frames of each script to draw (default 5).")
    static let exact: Flag = Flag(name: "--exact", help: "Allows no difference at all.")
    static let report: Flag = Flag(
        name: "--report", value: "DIR",
        help: "Writes the failing pictures there, and index.html to show them side by side.", completion: .files)
    static let junit: Flag = Flag(
        name: "--junit", value: "FILE", help: "Writes the results as JUnit XML.", completion: .files)
}

extension Command {
    static var test: Command {
        Command(
            name: "test", operands: ["PATH…"], summary: "Compares frames with stored snapshots.",
            details:
                "A PATH is a script, or a folder that is searched for scripts. The snapshots are PNG files in snapshots/ beside each script. Flat areas must agree within 1/255, and edge pixels within 24/255, but for a few specks.",
            flags: [.update, .samples, .exact, .report, .junit, .scale, .width, .height, .jobs, .quiet]
                + Flag.evaluation,
            examples: ["shape test scenes --update", "shape test scenes --report report --junit results.xml"]
        ) { (arguments: Arguments, console: Console) in
            let samples: Int = try arguments.count(.samples) ?? 5
            var batch: ScriptBatch = try ScriptBatch(arguments, console: console)
            var tester: SnapshotTester = SnapshotTester(
                tolerance: arguments.has(.exact) ? .exact : .usual, isUpdating: arguments.has(.update),
                reportFolder: arguments[.report])
            var results: [SnapshotResult] = []
            var code: ExitCode = .done
            for path in batch.paths {
                let earlier: Int = results.count
                do {
                    try tester.test(
                        batch.load(path), samples: samples, arguments: arguments, console: console, into: &results)
                } catch {
                    code = max(code, console.report(failure: error))
                    results.append(
                        SnapshotResult(script: path, name: FilePath.name(of: path), outcome: .broken("\(error)")))
                }
                // A closed pipe must not cost the reports. The totals will still report it.
                if !console.isQuiet {
                    try? console.output(
                        "\(Array(results[earlier...]).verdict) \(path.onOneLine.withoutWorkflowCommands)")
                }
            }
            if let file = arguments[.junit] { try SnapshotTester.write(Array(results.junit.utf8), to: file) }
            if let folder = arguments[.report] {
                try SnapshotTester.write(Array(results.page.utf8), to: FilePath.join(folder, "index.html"))
            }
            try batch.requireParametersUsed()
            guard results.skips < results.count else {
                throw EngineError("there is no script to test: all that were found are libraries", cause: .script)
            }
            if !console.isQuiet { try console.output(results.totals) }
            return max(code, results.failures > 0 ? .failed : .done)
        }
    }
}

extension SnapshotTester {
    fileprivate mutating func test(
        _ script: LoadedScript, samples: Int, arguments: Arguments, console: Console,
        into results: inout [SnapshotResult]
    ) throws {
        guard try !script.isLibrary() else {
            return results.append(
                SnapshotResult(script: script.name, name: FilePath.name(of: script.name), outcome: .skipped))
        }
        try script.requireFrameLimit()
        let size: PixelSize = try script.pixelSize(scale: arguments.scale(of: script))
        let time: Double? = try arguments.time(in: script)
        let moments: [Moment] =
            time.map { [script.moment(at: $0)] }
            ?? script.moments(SnapshotTester.frames(samples: samples, of: script.frameCount))
        try script.run(moments, jobs: arguments.jobs(), size: size, reusing: Picture()) {
            (worker: Worker, picture: inout Picture) in
            try worker.draw(size: size, into: &picture)
        } consume: { (moment: Moment, picture: Picture) in
            let result: SnapshotResult = try test(
                picture, of: script.name,
                label: time.map { "\($0.source)s" } ?? String(moment.frame).zeroPadded(to: 4))
            results.append(result)
            guard case .failed(let message) = result.outcome else { return }
            let hint: String =
                "if the scene is right, run with --update"
                + (reportFolder == nil ? "; --report DIR shows the pictures" : "")
            console.report(
                SourceDiagnostic(
                    message, hint: hint, location: script.warning(message).location,
                    time: script.duration > 0 ? moment.time : nil))
        }
    }
}

extension [SnapshotResult] {
    fileprivate var verdict: String {
        failures + errors > 0 ? "FAILED " : updates > 0 ? "updated" : skips > 0 ? "skipped" : "ok     "
    }

    fileprivate var totals: String {
        "snapshots: \(count - failures - errors - skips - updates) passed, \(failures + errors) failed"
            + (updates > 0 ? ", \(updates) updated" : "")
    }
}
