import ShapeData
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

    @Test(arguments: [
        ("", 1, "the file ends"), ("[1,]", 3, "no comma"), ("[01]", 2, "start with 0"), ("1e999", 1, "too large"),
        ("{'a':1}", 2, "double quotes"), (#"{"é":1,"é":2}"#, 8, "twice"), (#""\ud800""#, 2, "surrogate"),
        (#"["a"#, 2, "closing quote"), ("1 2", 3, "end of the file"), ("1.", 3, "digit"), ("NaN", 1, "a value"),
        (String(repeating: "[", count: 257), 257, "nested"),
    ])
    func errorsSayWhereAndWhat(text: String, column: Int, part: String) {
        let error = #expect(throws: DataError.self) { try parse("\n" + text) }
        #expect(error?.line == 2 && error?.column == column && error?.message.contains(part) == true)
    }

    @Test func memoryIsCounted() {
        let error = #expect(throws: DataError.self) { try parse("[" + String(repeating: "1,", count: 50_000) + "1]") }
        #expect(error?.message.contains("memory limit") == true)
    }
}
