import ShapeEngine
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// A command's operands, quoted as in a shell.
enum Words {
    static func split(_ text: String) throws(EngineError) -> [String] {
        var words: [String] = []
        var word: String? = nil
        var quote: Character? = nil
        var isEscaped: Bool = false
        for character in text + " " {
            if isEscaped || (quote != nil && character != quote) {
                word = (word ?? "") + String(character)
                isEscaped = false
            } else if character == "\\" {
                isEscaped = true
            } else if character == "\"" || character == "'" {
                word = word ?? ""
                quote = quote == nil ? character : nil
            } else if character.isWhitespace {
                words += word.map { [expandingHome($0)] } ?? []
                word = nil
            } else {
                word = (word ?? "") + String(character)
            }
        }
        guard word == nil else { throw EngineError("this has no closing quote: \(text)", cause: .options) }
        return words
    }

    /// One file name, whose spaces need no quotes.
    static func path(_ text: String) -> String {
        guard let words = try? split(text), words.count == 1 else { return expandingHome(text) }
        return words[0]
    }

    static func expandingHome(_ path: String) -> String {
        guard path.hasPrefix("~/"), let home = environmentVariable("HOME") else { return path }
        return home + path.dropFirst()
    }

    static func quoted(_ word: String) -> String {
        word.allSatisfy { $0.isLetter || $0.isNumber || "/._-".contains($0) } ? word : word.quotedForShell
    }
}
