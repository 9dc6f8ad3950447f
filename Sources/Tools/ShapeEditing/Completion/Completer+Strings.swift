import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax
import ShapeSystem

/// Files, fonts and columns.
extension Completer {
    private static let extensions: [String: [String]] = [
        "image": ["png", "jpg", "jpeg", "webp", "svg"], "svg": ["svg"], "csv": ["csv", "tsv", "txt"],
        "json": ["json", "geojson"],
    ]

    /// For a string that starts with `typed`. The suggestions go after `folder`, which is a start of that.
    func strings(after typed: String) -> (folder: String, suggestions: [Suggestion]) {
        let before: [Token] = Array(script.tree.tokensBefore(token.span.start).prefix(2))
        if before.count == 2, before[0].kind == .leftBracket, before[1].kind.endsValue, !before[0].startsLine {
            let receiver: SyntaxNode? = script.nodes(holding: before[0].span).last { $0.kind == .index }?.children.first
            return ("", (receiver.map(script.fields) ?? []).map { Suggestion(quoting: $0, .field) })
        }
        if before.first.map({ script.text(in: $0.span) }) == "import" {
            return files(after: typed, endingIn: ["shape"])
        }
        switch parameter?.subject {
        case .file: return files(after: typed, endingIn: call.flatMap { Completer.extensions[$0.callee] })
        case .font:
            let (folder, files): (String, [Suggestion]) = files(after: typed, endingIn: Library.fontExtensions)
            return (
                folder,
                (folder.isEmpty ? script.catalog.fontFamilies.map { Suggestion(quoting: $0, .font) } : []) + files
            )
        // A path may be given a name first.
        case nil:
            return parameter?.typeDescription == nil && !typed.isEmpty ? files(after: typed, endingIn: nil) : ("", [])
        }
    }

    private func files(after typed: String, endingIn extensions: [String]?) -> (
        folder: String, suggestions: [Suggestion]
    ) {
        let folder: String =
            typed.utf8.lastIndex(of: UInt8(ascii: "/")).map { String(decoding: typed.utf8[...$0], as: UTF8.self) } ?? ""
        let place: String = FilePath.join(script.source.folder, folder.isEmpty ? "." : folder)
        let showsHidden: Bool = typed.utf8.dropFirst(folder.utf8.count).first == UInt8(ascii: ".")
        let names: [String] = ((try? FileSystem.names(in: place)) ?? []).filter { showsHidden || !$0.hasPrefix(".") }
        return (
            folder,
            names.compactMap { (name: String) in
                if FileStatus(FilePath.join(place, name))?.kind == .folder {
                    return Suggestion(quoting: name + "/", .folder)
                }
                return extensions?.contains(FilePath.extension(of: name)) ?? true
                    ? Suggestion(quoting: name, .file) : nil
            }
        )
    }
}
