import ShapeData
import TestSupport
import Testing

extension CSVTable {
    var rows: [[DataValue]] { (0..<rowCount).map { row in columns.indices.map { self[row, $0] } } }

    func column(_ index: Int) -> [DataValue] { rows.map { $0[index] } }
}

struct CSVTests {
    private func parse(_ text: String, _ options: CSVOptions = CSVOptions()) throws(DataError) -> CSVTable {
        try CSV.parse(Array(text.utf8), options: options, memoryLimit: 1 << 20)
    }

    @Test(arguments: [
        "name,size\nå,1234.5\nb,\n", "name;size\r\nå;1234,5\r\nb;", "\u{FEFF}name\tsize\rå\t1.234,5\rb\tN/A\r",
        "sep=|\nname|size\nå|1 234,5\nb|", " name , \"size \"\n\n å ,\"1,234.50\"\n,\nb,\"\"\n\n",
        "Sizes\n\nname,size\nå,1.2345e3\nb,", "Sizes, by name;;\n;;\nname;size;\nå;1'234.5;\nb;;",
        ",name,size\n,å,+1234.5\n,b,",
    ])
    func savedFormsReadAlike(text: String) throws {
        let table = try parse(text)
        #expect(table.columns == ["name", "size"])
        #expect(table.rows == [[.string("å"), .number(1234.5)], [.string("b"), .null]])
    }

    @Test func quotesHoldAnything() throws {
        let rows = try parse("a,b\n\"x,\"\"y\"\"\r\nz\",5\" disk").rows
        #expect(rows == [[.string("x,\"y\"\nz"), .string("5\" disk")]])
    }

    @Test(arguments: [
        "007", "12345678901234567890", "1.2.3", "192.168.100.200", "2024-01-02", "12%", "1e999", "-", "e", "(1)",
    ])
    func codesStayText(cell: String) throws {
        #expect(try parse("a,b\n1,\(cell)\n2,\(cell)").rows[0] == [.number(1), .string(cell)])
    }

    @Test func numbersComeInManySpellings() throws {
        let rows = try parse("a;b\n−1.5;x\n(1.5);x\n1.5-;x\n－１．５;x\n-.15E1;x").rows
        #expect(rows.map { $0[0] } == Array(repeating: .number(-1.5), count: 5))
    }

    @Test func otherCellsSettleADoubtfulMark() throws {
        #expect(try parse("a;b\n1.234;0,5").rows == [[.number(1234), .number(0.5)]])
        #expect(try parse("a;b\n1,234;x\n0,125;y").rows[0][0] == .number(1.234))
        #expect(try parse("a,b\n1.234,x").rows[0][0] == .number(1.234))
        #expect(try parse("land,2020,2021\nx,1,2").columns == ["land", "2020", "2021"])
    }

    private static let doubts: [(String, Int, String, CSVOptions, DataValue)] = [
        ("a;b\n1.234;x", 2, "decimal:", CSVOptions(decimal: ","), .number(1234)),
        ("a,b\n\"1,234\",x", 2, "decimal:", CSVOptions(decimal: "."), .number(1234)),
        ("a\n1,5\n2,5", 2, "decimal:", CSVOptions(decimal: ","), .number(1.5)),
        ("a,b;c\nx,y;z", 1, "separator:", CSVOptions(separator: ";"), .string("x,y")),
        ("x,1\ny,2", 1, "header:", CSVOptions(header: .absent), .string("x")),
        ("from,me\na,b\n1,2\n3,4", 2, "header:", CSVOptions(header: .line(2)), .number(1)),
        ("Title\nsize\n1\n2", 2, "header:", CSVOptions(header: .line(2)), .number(1)),
    ]

    @Test(arguments: doubts)
    func aDoubtNamesTheOptionThatSettlesIt(text: String, line: Int, name: String, options: CSVOptions, first: DataValue)
        throws
    {
        let error = thrown(DataError.self) { try parse(text) }
        #expect(error?.line == line && error?.hint?.contains(name) == true)
        #expect(try parse(text, options).rows[0][0] == first)
    }

    @Test(arguments: [
        ("a,b\n1,2\nx,y,z\n3,4", 3, "3 cells"), ("a,b\n1,2\n3", 3, "1 cell"),
        ("a,b\n1,\"x\n2,y", 2, "never closed"), ("a;b\n1.5;x\n2,5;y", 3, "both"), ("", 1, "no table"),
        ("a,b\n1,2\na,b\n3,4", 3, "again"), ("a,b\n1,2\n3,#DIV/0!", 3, "spreadsheet"),
        ("a,b\n,%\nx,1\ny,2", 2, "header too"),
    ])
    func brokenTablesAreRefused(text: String, line: Int, part: String) {
        let error = thrown(DataError.self) { try parse(text) }
        #expect(error?.line == line && error?.message.contains(part) == true)
    }

    @Test func anyTextGivesAnErrorOrAFullTable() {
        var random = SeededGenerator(seed: 9)
        let parts = [
            "a", "b", "1", "234", ",", ",", ";", ".", "\n", "\n", "\"", " ", "-", "é", "sep=", "\t", "[", "\\",
        ]
        let headers: [CSVOptions.Header?] = [nil, nil, .absent, .line(2), .line(.min), .line(.max)]
        for _ in 0..<2000 {
            let text = (0..<random.int(in: 0...14)).map { _ in parts[random.int(in: 0...parts.count - 1)] }.joined()
            _ = try? JSON.parse(Array(text.utf8), memoryLimit: 1000)
            let options = CSVOptions(
                header: headers[random.int(in: 0...5)], types: random.int(in: 0...1) == 0 ? nil : .auto)
            guard let table = try? parse(text, options) else { continue }
            #expect(Set(table.columns).count == table.columns.count && table.rows.count <= text.count)
        }
    }
}
