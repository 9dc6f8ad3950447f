import ShapeInterpreter
import ShapeStrings
import ShapeSyntax
import ShapeSystem

extension Library {
    static var strings: [Builtin] {
        [
            Builtin(
                .function, "format",
                "A number as a string, rounded to so many decimals. `grouping` writes 1,234,567. `compact` writes 1.2M, with K, M, B or T, and with up to one decimal unless `decimals` is given.",
                example: "format(pi, 2)"
            ) { parameters in
                let number = parameters.add("number", .number)
                let decimals = parameters.addTrailing("decimals", .whole(atLeast: 0, atMost: 20), default: "0")
                let grouping = parameters.add("grouping", .boolean, default: "false")
                let compact = parameters.add("compact", .boolean, default: "false")
                return { call in
                    let places: Int = try call[decimals]
                    try call.machine.spend(Cost.formattedNumber)
                    let text: String =
                        try call[compact]
                        ? call[number].abbreviated(decimals: call.isWritten(decimals) ? places : nil)
                        : call[number].fixed(decimals: places)
                    return try call.arena.value(call[grouping] ? text.withGroupedDigits : text)
                }
            },
            Builtin(
                .function, "number", "The number that a string spells, or nil.", example: #"number("2.5") ?? 0"#
            ) { parameters in
                let string = parameters.addTrailing("string", .scannedString.or(.number))
                return { call in
                    switch try call[string] {
                    case .first(let text): return Double(decimal: text.trimmed).map { Value($0) } ?? .nothing
                    case .second(let number): return Value(number)
                    }
                }
            },
            Builtin(.modifier, "uppercased", "The string in capitals.", example: #""shape".uppercased()"#) {
                parameters in
                let string = parameters.addReceiver(.scannedString)
                return { call in try call.arena.value(call[string].uppercased()) }
            },
            Builtin(.modifier, "lowercased", "The string in small letters.", example: #""SHAPE".lowercased()"#) {
                parameters in
                let string = parameters.addReceiver(.scannedString)
                return { call in try call.arena.value(call[string].lowercased()) }
            },
            Builtin(
                .modifier, "hasPrefix", "Whether a string starts with another.",
                example: #""shape".hasPrefix("sh")"#
            ) { parameters in
                let string = parameters.addReceiver(.scannedString)
                let text = parameters.addTrailing("text", .scannedString)
                return { call in Value(try call[string].hasPrefix(call[text])) }
            },
            Builtin(
                .modifier, "hasSuffix", "Whether a string ends with another.",
                example: #""shape".hasSuffix("pe")"#
            ) { parameters in
                let string = parameters.addReceiver(.scannedString)
                let text = parameters.addTrailing("text", .scannedString)
                return { call in Value(try call[string].hasSuffix(call[text])) }
            },
            Builtin(
                .modifier, "trimmed", "The string without white space at its ends.", example: #""  a b ".trimmed()"#
            ) { parameters in
                let string = parameters.addReceiver(.scannedString)
                return { call in try call.arena.value(String(call[string].trimmed)) }
            },
            Builtin(
                .modifier, "split",
                "The pieces between separators. As in Swift, empty pieces are left out.",
                example: #""a,b,c".split(separator: ",")"#
            ) { parameters in
                let string = parameters.addReceiver(.scannedString)
                let separator = parameters.addTrailing("separator", .scannedString, default: #"" ""#)
                return { call in
                    try call.arena.list(call.pieces(of: string, between: separator).filter { $0.count > 0 })
                }
            },
            Builtin(
                .modifier, "replacing", "The string with every `old` replaced.",
                example: #""a-b-c".replacing("-", with: "+")"#
            ) { parameters in
                let string = parameters.addReceiver(.scannedString)
                let old = parameters.add("old", .string)
                let replacement = parameters.addTrailing("with", .scannedString)
                return { call in
                    guard try !call[old].isEmpty else { throw call.argument(old).mustBe("some text") }
                    return try call.joined(call.pieces(of: string, between: old), separator: call[replacement])
                }
            },
            Builtin(
                .modifier, "padded", "The string, lengthened at its start to so many characters.",
                example: #""7".padded(2, with: "0")"#
            ) { parameters in
                let string = parameters.addReceiver(.scannedString)
                let count = parameters.add("count", .count)
                let padding = parameters.addTrailing("with", .scannedString, default: #"" ""#)
                return { call in
                    let text: String = try call[string]
                    let filler: String = try call[padding]
                    guard filler.count == 1 else { throw call.argument(padding).mustBe("one character") }
                    let missing: Int = max(0, try call[count] - text.count)
                    try call.machine.spend(missing * Cost.paddingCharacter)
                    try call.arena.charge(min(missing, 1 << 34) * filler.utf8.count)
                    return try call.arena.value(String(repeating: filler, count: missing) + text)
                }
            },
        ]
    }
}

extension String {
    var trimmed: Substring {
        lastIndex { !$0.isWhitespace }.map { self[...$0].drop(while: \.isWhitespace) } ?? ""
    }
}

extension Call {
    /// Empty pieces too. An empty separator gives the characters.
    func pieces<Whole, Divider>(of whole: Parameter<Whole>, between divider: Parameter<Divider>) throws -> [Value] {
        let separator: String = try read(divider, as: .scannedString)
        guard !separator.isEmpty else { return Array(try read(whole, as: .items)) }
        var rest: Substring = try read(whole, as: .scannedString)[...]
        var pieces: [Value] = []
        var start: String.Index = rest.startIndex
        let length: Int = separator.count
        let cost: Int = Cost.separatorSearch + separator.utf8.count / Cost.comparedBytesPerStep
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
        try machine.spend(separator.utf8.count / Cost.copiedBytesPerStep)
        var result: String = ""
        for (index, item) in items.enumerated() {
            let piece: String = (index == 0 ? "" : separator) + (try machine.text(of: item))
            try machine.spend(Cost.joinedItem)
            try arena.charge(2 * piece.utf8.count)
            result += piece
        }
        return try arena.value(result)
    }
}
