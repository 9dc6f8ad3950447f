import ShapeData
import ShapeEngine
import ShapeInterpreter
import ShapeLibrary
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// Renders a script once for each row of a file. Rows share the cores, and what they say comes in their order.
package struct RowBatch {
    /// Makes the job of one row, from its script, its destination, its share of the cores and its observer.
    package typealias JobMaker = (LoadedScript, Destination, Int, any RenderObserver) throws -> RenderJob

    private struct Transcript: RenderObserver, Sendable {
        let queue: RowQueue
        let row: Int

        func advance(done: Int, of total: Int) {}
        func report(_ diagnostic: SourceDiagnostic) { queue.say(.reported(diagnostic), from: row) }
    }

    private let script: LoadedScript
    private let file: RowFile
    private let template: NameTemplate
    private let observer: any RenderObserver
    private let parameters: [String]

    /// It checks all that could be wrong with the file as a whole.
    package init(_ script: LoadedScript, rows path: String, destination: Destination, observer: any RenderObserver)
        throws(EngineError)
    {
        self.script = script
        self.observer = observer
        file = try RowFile(path: path, options: script.options)
        file.notes.forEach(observer.report)
        guard !file.table.rows.isEmpty else { throw EngineError("'\(path)' has no rows", cause: .script) }
        template = try NameTemplate(destination, columns: file.table.columns)
        parameters = file.table.columns.filter(script.settableNames.contains)
        try checkColumns()
        try requireDistinctNames()
    }

    package var rowCount: Int { file.table.rows.count }

    /// Throws at the end if any row failed.
    package func run(_ rows: Range<Int>, jobs: Int, makeJob: JobMaker) throws(EngineError) {
        let share: (cores: Int, workers: Int, window: Int) = script.share(
            jobs: jobs, among: rows.count, size: try? script.pixelSize())
        let queue: RowQueue = RowQueue(rows, tell: tell) { observer.advance(done: $0, of: rows.count) }
        let causes: Monitor<[Fault.Cause]> = Monitor([])
        Threads.run(share.workers) { (_: Int) in
            while !script.options.isInterrupted(), let row = queue.claim() {
                let failure: Fault.Cause? = render(
                    row: row, jobs: max(share.cores / share.workers, 1), to: Transcript(queue: queue, row: row), makeJob
                )
                if let failure { causes.update { $0.append(failure) } }
                queue.finish(row)
            }
        }
        let failures: [Fault.Cause] = causes.update { $0 }
        guard !failures.isEmpty else { return }
        throw EngineError(
            "\(failures.count) of \(rows.count) row\(rows.count == 1 ? "" : "s") failed"
                + (failures.count < rows.count ? ", and the others were made" : ""),
            cause: failures.contains(.system) ? .system : .script)
    }

    /// Gives the cause if it fails.
    private func render(row index: Int, jobs: Int, to transcript: Transcript, _ makeJob: JobMaker) -> Fault.Cause? {
        var options: LoadedScript.Options = script.options
        options.print = { transcript.queue.say(.printed($0), from: index) }
        options.progress = { _, _ in }
        do {
            let cells: [String: Rows.Cell] = try cells(ofRow: index)
            let settings: [String: ParameterSetting] = cells.filter { parameters.contains($0.key) }.compactMapValues(
                ParameterSetting.init)
            try makeJob(
                LoadedScript(script, setting: settings, options: options), destination(ofRow: index), jobs, transcript
            ).run()
            return nil
        } catch {
            let failure: EngineError = error as? EngineError ?? EngineError("\(error)", cause: .system)
            for var diagnostic in failure.diagnostics {
                diagnostic.message = "\(file.path), line \(file.table.rows[index].line): \(diagnostic.message)"
                transcript.report(diagnostic)
            }
            return failure.cause
        }
    }

    private func tell(_ message: RowQueue.Message) {
        switch message {
        case .printed(let text): script.options.print(text)
        case .reported(let diagnostic): observer.report(diagnostic)
        }
    }

    private func cells(ofRow index: Int) throws(EngineError) -> [String: Rows.Cell] {
        let cells: [String: Rows.Cell] = try file.table.rows[index].cells.mapError {
            EngineError($0.message, cause: .script)
        }.get()
        guard let column = (parameters + template.columns).first(where: { cells[$0]?.isRounded == true }) else {
            return cells
        }
        throw EngineError("'\(column)' has more digits than a number holds", hint: "put it in quotes", cause: .script)
    }

    private func destination(ofRow index: Int) throws(EngineError) -> Destination {
        let cells: [String: Rows.Cell] = try cells(ofRow: index)
        let number: String = String(index + 1).zeroPadded(to: String(rowCount).count)
        return try template.destination { cells[$0]?.text ?? ($0 == NameTemplate.rowNumber ? number : nil) }
    }

    private func checkColumns() throws(EngineError) {
        let declared: [String] = script.settableNames
        let unused: [String] = file.table.columns.filter { !parameters.contains($0) && !template.columns.contains($0) }
        guard !parameters.isEmpty else {
            throw EngineError(
                "no column of '\(file.path)' has the name of a parameter, so every row would look the same",
                hint: declared.isEmpty
                    ? "declare one, as in: param title = \"\""
                    : Spelling.choices(for: unused.first ?? "", among: declared), cause: .options)
        }
        for column in unused.prefix(20) {
            let dotted: String? = declared.first { $0.hasPrefix(column + ".") || $0.hasSuffix("." + column) }
            let hint: String? =
                dotted.map { "an import's parameter is named as in '\($0)'" }
                ?? Spelling.suggestion(for: column, among: declared.filter { !parameters.contains($0) })
            observer.report(
                SourceDiagnostic(
                    "the column '\(column)' of '\(file.path)' sets no parameter", hint: hint, severity: .note))
        }
    }

    private func requireDistinctNames() throws(EngineError) {
        var lines: [String: Int] = [:]
        for (index, row) in file.table.rows.enumerated() {
            guard let name = try? destination(ofRow: index).firstPath,
                let earlier = lines.updateValue(row.line, forKey: name)
            else { continue }
            throw EngineError(
                "the rows on lines \(earlier) and \(row.line) of '\(file.path)' would both be written to '\(name)'",
                hint: "change one of them, or add {#}, the row's number, to the output's name", cause: .script)
        }
    }
}
