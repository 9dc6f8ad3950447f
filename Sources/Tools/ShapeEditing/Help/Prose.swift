/// A paragraph of help, for editors that show Markdown and for those that do not.
package enum Prose {
    /// Ours, in which only backquotes are markup.
    case markdown(String)
    /// A script's, which must stay text.
    case plain(String)
    case code(String)

    package func text(asMarkdown: Bool) -> String {
        switch self {
        case .markdown(let text): return asMarkdown ? text : text.filter { $0 != "`" }
        case .plain(let text):
            let isMarkup: (Unicode.Scalar) -> Bool = { "\\`*_[]<>#!&|~$:".unicodeScalars.contains($0) }
            return asMarkdown ? text.unicodeScalars.map { (isMarkup($0) ? "\\" : "") + String($0) }.joined() : text
        case .code(let text):
            let fence: String = String(repeating: "`", count: max(3, 1 + text.utf8.count { $0 == UInt8(ascii: "`") }))
            return asMarkdown ? "\(fence)shape\n\(text)\n\(fence)" : text
        }
    }
}
