import ShapeData
import ShapeEngine
import ShapeLibrary
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// The file of `--each`.
struct RowFile {
    let path: String
    let table: Rows

    init(path: String, options: LoadedScript.Options) throws(EngineError) {
        self.path = path
        options.dependencies.add(path)
        let bytes: [UInt8]
        do {
            bytes = try FileSystem.read(path, limit: Sandbox.largestFile)
        } catch {
            throw EngineError(
                "cannot read '\(path)': \(Sandbox.reason(for: error, limit: Sandbox.largestFile))", cause: .system)
        }
        do {
            table =
                FilePath.extension(of: path) == "json"
                ? try Rows(json: bytes, memoryLimit: options.maxMemory)
                : try Rows(csv: bytes, memoryLimit: options.maxMemory)
        } catch {
            throw EngineError(
                "cannot read '\(path)', line \(error.line): \(error.message)", hint: RowFile.usable(error.hint),
                cause: .script)
        }
    }

    var notes: [SourceDiagnostic] {
        table.notes.map { SourceDiagnostic("'\(path)': \($0.message)", hint: RowFile.usable($0.hint), severity: .note) }
    }

    /// Some hints name the labels of `csv(…)`, which a flag does not have.
    private static func usable(_ hint: String?) -> String? {
        hint?.contains("`") == true
            ? "the first line must name the columns, and a quote inside a quoted cell must be doubled" : hint
    }
}
