import ShapeInterpreter
import ShapeStrings
import ShapeSyntax
import ShapeSystem

extension Library {
    static var strings: [Builtin] {
        [
            Builtin(
                .function, "format(number, decimals: 0)", "A number as a string, rounded to so many decimals.",
                example: "format(pi, 2)"
            ) { call in
                guard try call[1].whole() <= 20 else { throw call[1].mustBe("at most 20") }
                try call.machine.spend(20)
                return try call.arena.value(call[0].number().fixed(decimals: call[1].whole()))
            },
            Builtin(
                .function, "number(string)", "The number that a string spells, or nil.", example: #"number("2.5") ?? 0"#
            ) { call in
                guard !call[0].value.isNumber else { return call[0].value }
                return Double(decimal: try call.text(0).trimmed).map { Value($0) } ?? .nothing
            },
            Builtin(.modifier, "uppercased()", "The string in capitals.", example: #""shape".uppercased()"#) {
                try $0.arena.value($0.text(0).uppercased())
            },
            Builtin(.modifier, "lowercased()", "The string in small letters.", example: #""SHAPE".lowercased()"#) {
                try $0.arena.value($0.text(0).lowercased())
            },
            Builtin(
                .modifier, "hasPrefix(text)", "Whether a string starts with another.",
                example: #""shape".hasPrefix("sh")"#
            ) { call in
                Value(try call.text(0).hasPrefix(call.text(1)))
            },
            Builtin(
                .modifier, "hasSuffix(text)", "Whether a string ends with another.",
                example: #""shape".hasSuffix("pe")"#
            ) { call in
                Value(try call.text(0).hasSuffix(call.text(1)))
            },
            Builtin(
                .modifier, "trimmed()", "The string without white space at its ends.", example: #""  a b ".trimmed()"#
            ) { call in
                try call.arena.value(String(call.text(0).trimmed))
            },
            Builtin(
                .modifier, #"split(separator: " ")"#,
                "The pieces between separators. As in Swift, empty pieces are left out.",
                example: #""a,b,c".split(separator: ",")"#
            ) { call in
                try call.arena.list(call.pieces(of: 0, between: 1).filter { $0.count > 0 })
            },
            Builtin(
                .modifier, "replacing(old, with)", "The string with every `old` replaced.",
                example: #""a-b-c".replacing("-", with: "+")"#
            ) { call in
                guard try !call[1].string().isEmpty else { throw call[1].mustBe("some text") }
                return try call.joined(call.pieces(of: 0, between: 1), separator: call.text(2))
            },
            Builtin(
                .modifier, #"padded(count, with: " ")"#, "The string, lengthened at its start to so many characters.",
                example: #""7".padded(2, with: "0")"#
            ) { call in
                let (text, filler): (String, String) = (try call.text(0), try call.text(2))
                guard filler.count == 1 else { throw call[2].mustBe("one character") }
                let missing: Int = max(0, try call[1].whole() - text.count)
                try call.machine.spend(missing)
                try call.arena.charge(min(missing, 1 << 34) * filler.utf8.count)
                return try call.arena.value(String(repeating: filler, count: missing) + text)
            },
        ]
    }
}

extension String {
    fileprivate var trimmed: Substring {
        lastIndex { !$0.isWhitespace }.map { self[...$0].drop(while: \.isWhitespace) } ?? ""
    }
}

extension Call {
    /// A string that is about to be read through.
    fileprivate func text(_ index: Int) throws -> String {
        let text: String = try self[index].string()
        try machine.spend(4 + text.utf8.count)
        return text
    }

    /// Empty pieces too. An empty separator gives the characters.
    func pieces(of index: Int, between separatorIndex: Int) throws -> [Value] {
        let separator: String = try text(separatorIndex)
        guard !separator.isEmpty else { return Array(try items(index)) }
        var rest: Substring = try text(index)[...]
        var pieces: [Value] = []
        var start: String.Index = rest.startIndex
        let (length, cost): (Int, Int) = (separator.count, 1 + separator.utf8.count / 4)
        while !rest.isEmpty {
            try machine.spend(cost)
            guard rest.starts(with: separator) else {
                rest = rest.dropFirst()
                continue
            }
            pieces.append(try arena.value(String(rest.base[start..<rest.startIndex])))
            rest = rest.dropFirst(length)
            start = rest.startIndex
        }
        return pieces + [try arena.value(String(rest.base[start...]))]
    }

    func joined(_ items: some Collection<Value>, separator: String) throws -> Value {
        try machine.spend(separator.utf8.count / 8)
        var result: String = ""
        for (index, item) in items.enumerated() {
            let piece: String = (index == 0 ? "" : separator) + (try machine.text(of: item))
            try machine.spend(2)
            try arena.charge(2 * piece.utf8.count)
            result += piece
        }
        return try arena.value(result)
    }
}
