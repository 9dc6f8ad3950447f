import ShapeData
import TestSupport
import Testing

struct JSONTests {
    private func parse(_ text: String) throws(DataError) -> DataValue {
        try JSON.parse(Array(text.utf8), memoryLimit: 1 << 20)
    }

    @Test func valuesKeepTheirOrder() throws {
        let list = DataValue.list([.number(-150), .bool(true), .null, .record([]), .list([])])
        let text = "\u{FEFF}{\"z\" : [-1.5e2, true,null, { }, []],\r\n" + #""a": "é\n\u00e9\ud83d\ude00\/"} "#
        #expect(try parse(text) == .record([("z", list), ("a", .string("é\né😀/"))]))
    }

    @Test func numbersOfAnySizeAreRounded() throws {
        let numbers = [18_446_744_073_709_551_616, 9_007_199_254_740_992, 0, Double.leastNonzeroMagnitude]
        #expect(
            try parse("[18446744073709551616, 9007199254740993, 1e-999, 5e-324]") == .list(numbers.map { .number($0) }))
    }

    @Test func aNullMayStandInAStringOrAName() throws {
        #expect(try parse(#""a\u0000b""#) == .string("a\0b"))
        let text = #"{"\u0000": "\u00010", "\u0001": "\\u0000", "\u00010": "\u00001"}"#
        let fields: [(String, DataValue)] = [
            ("\0", .string("\u{1}0")), ("\u{1}", .string("\\u0000")), ("\u{1}0", .string("\01")),
        ]
        #expect(try parse(text) == .record(fields))
    }

    private static let badTexts: [(String, Int, String)] = [
        ("", 1, "end of file"), ("[1,]", 4, "no comma"), ("[01]", 2, "invalid"), ("1e999", 1, "overflow"),
        ("{'a':1}", 2, "double quotes"), (#"{"é":1,"é":2}"#, 8, "duplicate"), (#""\ud800""#, 1, "Unicode"),
        (#"["a"#, 2, "end of input"), ("1 2", 3, "one value"), ("1.", 1, "invalid"), ("[NaN]", 2, "only words"),
        ("[1 // a", 4, "no comments"), (#"{"\u0000":1,x}"#, 13, "expected"), ("{\"é\":1,\"e\u{301}\":2}", 8, "twice"),
        (#"{"a":1 "\#(String(repeating: "k", count: 40))":2}"#, 8, "expected"),
        (String(repeating: "[", count: 257), 257, "nested"),
    ]

    @Test(arguments: badTexts) func errorsSayWhereAndWhat(text: String, column: Int, part: String) throws {
        let error = try #require(thrown(DataError.self) { try parse("\n" + text) })
        #expect(error.line == 2 && error.column == column && (error.message + (error.hint ?? "")).contains(part))
    }

    @Test func bracketsInStringsAreNotNesting() throws {
        let brackets = String(repeating: "[", count: 300)
        #expect(try parse(#"["\\", "\"\#(brackets)"]"#) == .list([.string("\\"), .string("\"" + brackets)]))
    }

    /// Twice the text, and 64 bytes for each of four values and a name.
    @Test func memoryIsCounted() throws {
        let text = Array(#"{"a": [[ ], ",:"]}"#.utf8)
        let need = 2 * text.count + 5 * 64
        _ = try JSON.parse(text, memoryLimit: need)
        let error = thrown(DataError.self) { try JSON.parse(text, memoryLimit: need - 1) }
        #expect(error?.message.contains("memory limit") == true)
    }

    @Test func aBinaryFileIsToldWhatIsRead() {
        let error = thrown(DataError.self) { try parse("PK\u{3}\u{4}\0\0\0") }
        #expect(error?.hint == "save it as JSON text, in UTF-8")
    }
}
