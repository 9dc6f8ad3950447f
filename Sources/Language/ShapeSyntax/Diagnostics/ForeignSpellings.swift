/// Spellings from other languages and from word processors, each with the way to write it here.
package enum ForeignSpellings {
    struct Entry {
        let text: String
        let hint: String
    }

    static let quotes: [String] = ["\u{201C}", "\u{201D}", "\u{201E}", "\u{2018}", "\u{2019}", "«", "'", "`"]

    /// By first byte.
    static let punctuation: [UInt8: [Entry]] = Dictionary(
        grouping: (quotes.map { ($0, #"write a string in straight double quotes: "text \(value)""#) } + symbols)
            .map { Entry(text: $0.0, hint: $0.1) },
        by: { $0.text.utf8.first ?? 0 })

    private static let symbols: [(String, String)] = [
        ("===", "write =="), ("!==", "write !="), ("**", "write pow(x, y)"), ("^", "write pow(x, y)"),
        ("++", "write += 1"), ("--\n", "write -= 1"), ("--;", "write -= 1"), ("&", "write &&"), ("|", "write ||"),
        ("=>", "write a function value as { x in x * 2 }"), ("->", "functions have no return type: leave it out"),
        ("$", "name the parameter: { x in x * 2 }"), ("..", "write a range as 0..<5 or 1...5"),
        ("\\.", "write a key path as a block: { item in item.name }"),
        ("@", "there are no attributes or state: use 'let', 'param' and the clock 't'"),
        ("…", "write three dots: 1...5"), ("×", "write *"), ("·", "write *"), ("÷", "write /"), ("≤", "write <="),
        ("≥", "write >="), ("≠", "write !="), ("\u{2014}", "write -"), ("°", "write it right after a number: 90°"),
    ]

    /// For a word that stands where this language has no use for it.
    package static func hint(forWord word: String) -> String? {
        switch word {
        case "const", "val", "local": "declare a constant with 'let', and a variable with 'var'"
        case "function", "def", "fn", "fun": "declare a function as: func name(a, b) { … }"
        case "lambda": "write a function value as { x in x * 2 }"
        case "elif", "elsif", "elseif": "write 'else if'"
        case "and": "write &&"
        case "or": "write ||"
        case "not": "write !"
        case "mod": "write %"
        case "True", "False": "write '\(word.lowercased())'"
        case "None", "null", "undefined": "write 'nil'"
        case "of": "write: for item in list { … }"
        case "where", "guard": "use 'if'"
        case "struct", "class": "there are no types: write 'shape name() in box { … }', a 'func', or a record [name: 1]"
        case "enum": "symbols such as .round need no declaration"
        case "new", "private", "static", "export", "some": "leave '\(word)' out"
        case "this": "inside a modifier, write 'self'"
        case "pass": "leave the block empty"
        case "repeat", "do": "write: for i in 0..<5 { … }"
        default: nil
        }
    }
}
