import ShapeEditing
import ShapeEngine
import ShapeExport
import ShapeSyntax
import ShapeSystem

/// Formats one script after another.
struct Rewriter {
    let arguments: Arguments
    let console: Console

    func rewrite(_ path: String) throws {
        let name: String = path == "-" ? "<stdin>" : path
        let status: FileStatus? = FileStatus(path)
        let bytes: [UInt8] = try LoadedScript.bytes(at: path, allowsStandardInput: true)
        let old: StoredScript = try StoredScript(bytes, name: name)
        let source: ScriptText = ScriptText(
            old.text, name: name, folder: FilePath.folder(of: name),
            options: LoadedScript.Options(root: arguments[.root]))
        let mending: Mending? = arguments.has(.fix) ? Mending(source) : nil
        let text: String = try formatted(mending?.text ?? old.text, name: name)
        let isSame: Bool = text.utf8.elementsEqual(old.text.utf8)
        if arguments.has(.check) {
            guard !isSame else { return }
            throw difference(of: SourceFile(name: name, text: old.text), from: text)
        }
        guard !isSame || path == "-" else { return report(mending) }
        // Mending runs the script, which gives an editor time to save.
        if mending != nil, FileStatus(path) != status {
            throw EngineError("'\(path)' changed while it was being mended, and is left as it is", cause: .system)
        }
        do {
            try FileSystem.write(old.bytes(holding: text), to: path)
        } catch {
            throw EngineError(cannotWrite: path, error)
        }
        report(mending)
    }

    private func formatted(_ text: String, name: String) throws(EngineError) -> String {
        try Threads.withDeepStack { () throws(EngineError) in
            var sources: SourceMap = SourceMap()
            let file: SourceFile = sources.add(name: name, text: text)
            do throws(Faults) {
                return file.text(applying: try Formatter.edits(for: Parser.parse(file)))
            } catch {
                throw EngineError(error.all, in: sources)
            }
        }
    }

    private func difference(of file: SourceFile, from text: String) -> EngineError {
        let same: Int = zip(file.bytes, text.utf8).prefix { $0 == $1 }.count
        let place: Location = file.location(of: Span(UInt32(same), UInt32(same)))
        let hint: String = "run shape format" + (arguments.has(.fix) ? " --fix" : "")
        return EngineError(
            [SourceDiagnostic("the script is not formatted", hint: hint, location: SourceDiagnostic.Location(place))],
            cause: .script)
    }

    private func report(_ mending: Mending?) {
        guard let mending else { return }
        func report(_ error: SourceDiagnostic, as verdict: String, _ severity: SourceDiagnostic.Severity) {
            console.report(
                SourceDiagnostic(
                    "\(verdict): \(error.message)", hint: error.hint, severity: severity, location: error.location))
        }
        for error in mending.mended { report(error, as: "mended", .note) }
        for error in mending.left { report(error, as: "not mended", .warning) }
    }
}
