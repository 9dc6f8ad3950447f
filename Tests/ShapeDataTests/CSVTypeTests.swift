import ShapeData
import TestSupport
import Testing

/// The dates' seconds are those of `date -u -d 2025-01-15 +%s`.
struct CSVTypeTests {
    private func parse(_ text: String, _ types: CSVOptions.Types? = .auto, decimal: Character? = nil) throws(DataError)
        -> CSVTable
    {
        try CSV.parse(Array(text.utf8), options: CSVOptions(decimal: decimal, types: types), memoryLimit: 1 << 20)
    }

    @Test(arguments: [
        "d,v,p,b\n2025-01-15,\"$1,200.50\",12.3%,true", "d;v;p;b\n15.01.2025;1.200,50 €;12,3 %;TRUE",
        "d,v,p,b\n1/15/25,USD 1200.5,12.30%,True", "d\tv\tp\tb\nJan 15, 2025\tCHF 1'200.50\t0.123\ttrue",
        "d;v;p;b\n15-Jan-25;1 200,5 kr.;%12,3;true", "d,v,p,b\n2025-01-15T01:00:00+01:00,R$ 1200.50,12.3%,true",
        "d,v,p,b\n1/15/2025 12:00 AM,£1200.50,12.3%,true",
    ])
    func spellingsOfOneRow(text: String) throws {
        #expect(try parse(text).rows == [[.number(1_736_899_200), .number(1200.5), .number(0.123), .bool(true)]])
    }

    @Test(arguments: ["007", "1.2.10", "1234-5", "NO", "5 kg", "A1", "May", "555-1234", "10.0.0.1"])
    func otherTextStaysText(cell: String) throws {
        #expect(try parse("a,b\n1,\(cell)\n2,\(cell)").column(1) == [.string(cell), .string(cell)])
    }

    @Test(arguments: [
        ("d,v\n01/02/2024,1\n03/04/2024,2", 2, "types:"), ("d,v\n01.02.2024,1", 2, "types:"),
        ("d,v\n13/02/2024,1\n02/13/2024,2", 3, "not a date"),
        ("d,v\n2023-02-27,1\n2023-02-28,1\n2023-02-29,2", 4, "not a date"),
        ("k;v\na;1.200 €", 2, "group thousands"), ("Jan,$5\nFeb,$6", 1, "may be data"),
    ])
    func doubtsAreErrors(text: String, line: Int, part: String) {
        let error = thrown(DataError.self) { try parse(text) }
        #expect(error?.line == line && error?.message.contains(part) == true)
    }

    @Test func oneLateDaySettlesTheOrder() throws {
        #expect(
            try parse("d,v\n01/02/2025,1\n15/01/2025,2").column(0) == [.number(1_738_368_000), .number(1_736_899_200)])
    }

    @Test func aRecordTypesOnlyTheColumnsThatItNames() throws {
        let day = CSVOptions.ColumnType.pattern(try DatePattern("%d.%m.%Y", for: .reading))
        let types = CSVOptions.Types.columns(["a": day, "b": .string, "c": .number, "d": .boolean, "f": .number])
        #expect(
            try parse("a,b,c,d,e,f\n01.02.2025,10115,7%,no,7%,007", types).rows
                == [[.number(1_738_368_000), .string("10115"), .number(0.07), .bool(false), .string("7%"), .number(7)]])
        #expect(thrown(DataError.self) { try parse("a,b\n1,2\n3,x", .columns(["b": .number])) }?.line == 3)
        #expect(
            thrown(DataError.self) { try parse("a,b\n1,2", .columns(["c": .number])) }?.hint?.contains("\"b\"")
                == true)
    }

    @Test(arguments: [nil, ","] as [Character?]) func aStrayWordLeavesNumbersWithCommas(decimal: Character?) throws {
        let table = try parse("k;v\na;1,5\nb;16,25\nd;k.A.\ne;1.000", nil, decimal: decimal)
        #expect(table.column(1) == [.number(1.5), .number(16.25), .string("k.A."), .number(1000)])
    }

    @Test(arguments: [["1,2", "3,4", "1,2,3"], ["192.168.100.200", "192.168.100.201", "unknown"]])
    func listsAndAddressesAreNoNumbers(cells: [String]) throws {
        let text = "k;v\n" + cells.map { "a;" + $0 }.joined(separator: "\n")
        #expect(try parse(text, nil).column(1) == cells.map(DataValue.string))
    }

    @Test(arguments: ["..", "...", ":", "."]) func dotsAreMissing(mark: String) throws {
        #expect(try parse("k,v\na,1.5\nb,\(mark)\nc,\(mark)", nil).column(1) == [.number(1.5), .null, .null])
    }

    @Test func amountsSettleTheMarkOfOtherColumns() throws {
        #expect(try parse("a,b\n\"$1,200.50\",\"13,862\"", nil).rows == [[.string("$1,200.50"), .number(13862)]])
        #expect(try parse("a;b\n2,50 €;13.862", nil).column(1) == [.number(13862)])
    }

    @Test(arguments: [
        ("k,v\na,$1\nb,€2", "another unit"), ("k,v\na,1\nTotal,1", "totals"), ("k,v\n,-\na,1", "no values"),
        ("k;v\n0.5;13.862", "group thousands"), ("day,v\n45672,1", "count of days"),
        ("k,v\na,1\nb,2\nc,inf", "stays a string"),
    ])
    func guessesAreNoted(text: String, part: String) throws {
        #expect(try parse(text).notes.contains { $0.message.contains(part) })
    }

    @Test func shortDecimalsRoundAsTheStandardLibraryDoes() throws {
        var random = SeededGenerator(seed: 3)
        let cells = (0..<2000).map { _ in "-\(random.int(in: 0...99_999_999)).\(random.int(in: 0...999_999))" }
        #expect(
            try parse("v\n" + cells.joined(separator: "\n"), nil).column(0) == cells.map { .number(Double($0) ?? 0) })
    }

    @Test func noPatternCrashesTheCLibrary() {
        var random = SeededGenerator(seed: 5)
        let letters = Array("aAbBcCdDeEfFgGhHIjklmMnOpPrRsStTuUVwWxXyYzZ%-_0^9#+é")
        var written = 0
        for _ in 0..<3000 {
            let source = (0..<random.int(in: 1...4)).map { _ in "%\(letters[random.int(in: 0...letters.count - 1)]) " }
                .joined()
            guard let text = (try? DatePattern(source, for: .writing))?.string(from: 253_402_300_799) else { continue }
            #expect(!text.isEmpty)
            written += 1
            for input in [text, "366 53 6 99"] { _ = (try? DatePattern(source, for: .reading))?.date(from: input) }
        }
        #expect(written > 1000)
    }
}
