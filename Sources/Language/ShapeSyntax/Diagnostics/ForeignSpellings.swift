/// Spellings from other languages and from word processors, each with the way to write it here.
package enum ForeignSpellings {
    struct Sign {
        let text: String
        let hint: String
        /// Ours, if it can simply take the other's place.
        var replacement: String?

        init(_ text: String, hint: String) {
            self.text = text
            self.hint = hint
        }

        init(_ text: String, for ours: String, hint: String? = nil) {
            self.init(text, hint: hint ?? "write \(ours)")
            replacement = ours
        }
    }

    /// Where a word was found. It can be replaced only where ours would fit.
    package enum Place {
        case startOfStatement, value, afterValue, afterIfBlock, afterLoopName
    }

    static let quotes: [String] = ["\u{201C}", "\u{201D}", "\u{201E}", "\u{2018}", "\u{2019}", "«", "'", "`"]

    /// By first byte.
    static let punctuation: [UInt8: [Sign]] = Dictionary(
        grouping: quotes.map { Sign($0, hint: #"write a string in straight double quotes: "text \(value)""#) } + signs,
        by: { $0.text.utf8.first ?? 0 })

    /// The first that matches is taken.
    private static let signs: [Sign] = [
        Sign("&=", hint: "write a = a && b"), Sign("|=", hint: "write a = a || b"), Sign("…<", for: "..<"),
        Sign("===", for: "=="), Sign("!==", for: "!="), Sign("**", hint: "write pow(x, y)"),
        Sign("^", hint: "write pow(x, y)"), Sign("++", hint: "write += 1"), Sign("--\n", hint: "write -= 1"),
        Sign("--;", hint: "write -= 1"), Sign("&", for: "&&"), Sign("|", for: "||"),
        Sign("=>", hint: "write a function value as { x in x * 2 }"),
        Sign("$", hint: "a block's parameters are $0 to $9, or have names: { x in x * 2 }"),
        Sign("..", hint: "write a range as 0..<5 or 1...5"),
        Sign("@", hint: "there are no attributes or state: use 'let', 'param' and the clock 't'"),
        Sign("…", for: "...", hint: "write three dots: 1...5"), Sign("×", for: "*"), Sign("·", for: "*"),
        Sign("÷", for: "/"), Sign("≤", for: "<="), Sign("≥", for: ">="), Sign("≠", for: "!="),
        Sign("\u{2014}", for: "-"), Sign("°", hint: "write it right after a number: 90°"),
    ]

    package static func replacement(forWord word: String, at place: Place) -> String? {
        switch (word, place) {
        case ("const", .startOfStatement), ("val", .startOfStatement): "let"
        case ("function", .startOfStatement), ("fn", .startOfStatement), ("fun", .startOfStatement): "func"
        case ("elif", .afterIfBlock), ("elsif", .afterIfBlock), ("elseif", .afterIfBlock): "else if"
        case ("and", .afterValue): "&&"
        case ("or", .afterValue): "||"
        case ("mod", .afterValue): "%"
        case ("of", .afterLoopName): "in"
        case ("True", .value), ("False", .value): word.lowercased()
        case ("None", .value), ("null", .value), ("undefined", .value): "nil"
        default: nil
        }
    }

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
        case "where": "'where' goes in the header of a 'for' loop; elsewhere, use 'if'"
        case "guard": "write: guard condition else { return }"
        case "as": "there are no types to convert between: leave it out"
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
