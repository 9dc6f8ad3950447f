package enum JSON {
    /// Reads RFC 8259 strictly, in any encoding that `DecodedText` knows.
    package static func parse(_ bytes: [UInt8], memoryLimit: Int) throws(DataError) -> DataValue {
        var parser: JSONParser = JSONParser(text: try DataText(bytes, memoryLimit: memoryLimit))
        let value: DataValue = try parser.value(depth: 0)
        guard parser.next == nil else {
            throw parser.unexpected("the end of the file", hint: "a JSON file holds one value: put several in [ ]")
        }
        return value
    }
}

struct JSONParser {
    private static let deepest: Int = 256

    var text: DataText
    var offset: Int = 0

    var next: Unicode.Scalar? { offset < text.bytes.count ? Unicode.Scalar(text.bytes[offset]) : nil }

    /// Takes the space around it too.
    mutating func value(depth: Int) throws(DataError) -> DataValue {
        skipSpace()
        defer { skipSpace() }
        try text.reserve(64, at: offset)
        switch next {
        case "[", "{":
            guard depth < Self.deepest else {
                throw text.error("this is nested more than \(Self.deepest) deep", at: offset)
            }
            return next == "[" ? try list(depth: depth + 1) : try record(depth: depth + 1)
        case "\"": return .string(try string())
        case "t" where take(word: "true"): return .bool(true)
        case "f" where take(word: "false"): return .bool(false)
        case "n" where take(word: "null"): return .null
        default: return .number(try number())
        }
    }

    private mutating func list(depth: Int) throws(DataError) -> DataValue {
        var items: [DataValue] = []
        while try hasItem(before: "]", isFirst: items.isEmpty) { items.append(try value(depth: depth)) }
        return .list(items)
    }

    private mutating func record(depth: Int) throws(DataError) -> DataValue {
        var fields: [(name: String, value: DataValue)] = []
        var names: Set<String> = []
        while try hasItem(before: "}", isFirst: fields.isEmpty) {
            let start: Int = offset
            guard next == "\"" else { throw unexpected("a name in double quotes") }
            let name: String = try string()
            guard names.insert(name).inserted else {
                throw text.error("the name \(name.excerpt) appears twice", at: start)
            }
            try text.reserve(64, at: start)
            skipSpace()
            guard take(":") else { throw unexpected("':'") }
            fields.append((name, try value(depth: depth)))
        }
        return .record(fields)
    }

    /// Takes the opening bracket, a comma or the closing bracket.
    private mutating func hasItem(before closer: Unicode.Scalar, isFirst: Bool) throws(DataError) -> Bool {
        let comma: Int = offset
        if isFirst { offset += 1 }
        skipSpace()
        if take(closer) { return false }
        guard isFirst || take(",") else { throw unexpected("',' or '\(closer)'") }
        skipSpace()
        guard next != closer else { throw text.error("JSON allows no comma before '\(closer)'", at: comma) }
        return true
    }

    private mutating func number() throws(DataError) -> Double {
        let start: Int = offset
        _ = take("-")
        if take("0") {
            guard !takeDigits() else { throw text.error("a JSON number may not start with 0", at: start) }
        } else if !takeDigits() {
            throw unexpected(offset == start ? "a value" : "a digit")
        }
        if take("."), !takeDigits() { throw unexpected("a digit") }
        if take("e") || take("E") {
            _ = take("+") || take("-")
            guard takeDigits() else { throw unexpected("a digit") }
        }
        guard let number = Double(text.string(start..<offset)), number.isFinite else {
            throw text.error("this number is too large", at: start)
        }
        return number
    }

    func unexpected(_ expected: String, hint: String? = nil) -> DataError {
        guard let found = text.string(offset..<min(offset + 4, text.bytes.count)).unicodeScalars.first else {
            return text.error("expected \(expected), but the file ends", at: offset)
        }
        let known: String? =
            switch found {
            case "'", "“", "”", "‘", "’": "JSON puts text in straight double quotes"
            case "/", "#": "JSON has no comments"
            case "N", "I", "T", "F": "JSON's only words are true, false and null"
            default: nil
            }
        return text.error("expected \(expected), but found \(String(found).excerpt)", at: offset, hint: known ?? hint)
    }

    mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        guard next == scalar else { return false }
        offset += 1
        return true
    }

    mutating func take(word: String) -> Bool {
        guard text.bytes[offset...].starts(with: word.utf8) else { return false }
        offset += word.utf8.count
        return true
    }

    private mutating func takeDigits() -> Bool {
        let start: Int = offset
        while offset < text.bytes.count, text.bytes[offset].isDigit { offset += 1 }
        return offset > start
    }

    private mutating func skipSpace() {
        while take(" ") || take("\n") || take("\t") {}
    }
}
