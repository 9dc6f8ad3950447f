import CJansson

extension DataText {
    /// jansson points past the token that it refuses, and quotes a short one as `near '…'`. This points at its start.
    func error(_ failure: json_error_t, endingAt position: Int) -> DataError {
        var failure: json_error_t = failure
        let message: [UInt8] = withUnsafeBytes(of: failure.text) { Array($0.prefix { $0 != 0 }) }
        let mark: [UInt8] = Array(" near '".utf8)
        let quote: Int? = message.indices.first { message[$0...].starts(with: mark) }
        let token: ArraySlice<UInt8> = quote.map { message[($0 + mark.count)...].dropLast() } ?? []
        let end: Int = min(max(0, position), bytes.count)
        let start: Int = quote == nil ? startOfString(endingAt: end) : max(0, end - token.count)
        let isExtra: Bool = json_error_code(&failure) == json_error_end_of_input_expected
        return error(
            String(decoding: message, as: UTF8.self), at: start,
            hint: hint(forTokenAt: start) ?? (isExtra ? "a JSON file holds one value: put several in [ ]" : nil))
    }

    /// `end` itself, unless a string ends there.
    private func startOfString(endingAt end: Int) -> Int {
        let quote: UInt8 = UInt8(ascii: "\"")
        guard end > 1, bytes[end - 1] == quote else { return end }
        return (1..<end - 1).last { bytes[$0] == quote && bytes[$0 - 1] != UInt8(ascii: "\\") } ?? end
    }

    private func hint(forTokenAt start: Int) -> String? {
        let previous: UInt8? = bytes[..<start].last { $0 > UInt8(ascii: " ") }
        switch string(start..<min(start + 4, bytes.count)).unicodeScalars.first {
        case "'", "“", "”", "‘", "’": return "JSON puts text in straight double quotes"
        case "/", "#": return "JSON has no comments"
        case "N", "I", "T", "F": return "JSON's only words are true, false and null"
        case "]", "}": return previous == UInt8(ascii: ",") ? "JSON allows no comma before a closing bracket" : nil
        default: return nil
        }
    }
}
