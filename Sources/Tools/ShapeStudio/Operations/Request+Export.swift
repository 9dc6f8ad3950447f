import ShapeData
import ShapeEditing
import ShapeEngine
import ShapeExport
import ShapeJSON
import ShapeLibrary
import ShapeSystem

/// An export goes to a temporary file, which the browser downloads, so nothing but scripts is written under the root.
extension Request {
    private struct Observer: RenderObserver {
        let state: Monitor<Tab.Export>
        let notes: Monitor<[SourceDiagnostic]> = Monitor([])

        func advance(done: Int, of total: Int) { state.update { ($0.done, $0.total) = (done, total) } }
        func report(_ diagnostic: SourceDiagnostic) { notes.update { $0.append(diagnostic) } }
    }

    func export() throws -> Response {
        let tab: Tab = tab
        guard let format = OutputFormat(rawValue: try string("format")) else {
            throw Refusal(.bad, "there is no such format")
        }
        var source: ScriptText = try scene().source
        source.options.isInterrupted = tab.exporting.isInterrupted
        source.options.dependencies = Dependencies()
        return try reportingProblems {
            try tab.exporting.run {
                tab.export.update { $0 = Tab.Export() }
                let script: LoadedScript = try source.load()
                let (file, observer): (TemporaryFile, Observer) = (try TemporaryFile(), Observer(state: tab.export))
                try RenderJob(
                    script: script, moments: moments(of: script),
                    size: format.size(of: script, scale: scale(of: script)), format: format,
                    destination: .file(file.path), jobs: Threads.usableCores, observer: observer
                ).run()
                tab.export.update { $0.file = file }
                return Response([
                    "bytes": .count(FileStatus(file.path)?.size), "problems": problems(observer.notes.update { $0 }),
                ])
            }
        } otherwise: {
            Response(["bytes": .null, "problems": $0])
        }
    }

    func progress() -> Response {
        tab.export.update { Response(["done": .count($0.done), "total": .count($0.total)]) }
    }

    func cancel() -> Response {
        tab.exporting.interrupt()
        return Response([:])
    }

    /// The page offers the true width rounded to a pixel, which must not change a size on paper.
    private func scale(of script: LoadedScript) throws -> Double {
        let (width, own): (Double, Double) = (try number("width", in: 1...1e9), script.width * script.pixelsPerUnit)
        return width == own.rounded() ? 1 : width / own
    }

    /// One `time`, or the frames from `first` to `last`.
    private func moments(of script: LoadedScript) throws -> [Moment] {
        guard fields["time"] == .null else { return [script.moment(at: try number("time"))] }
        try script.requireFrameLimit()
        let first: Int = try count("first", in: 0...script.frameCount - 1)
        return script.moments(first...(try count("last", in: first...script.frameCount - 1)))
    }
}
