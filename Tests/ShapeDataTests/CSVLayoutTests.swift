import ShapeData
import TestSupport
import Testing

struct CSVLayoutTests {
    private func parse(_ text: String, _ options: CSVOptions = CSVOptions()) throws(DataError) -> CSVTable {
        try CSV.parse(Array(text.utf8), options: options, memoryLimit: 1 << 20)
    }

    @Test(arguments: [
        ("Title\n\nyear,v\n2020,1\n2021,2", [1]), ("Report,spring,\nyear,v,w\n2020,1,\n2021,2,5", [1]),
        ("year,v\n2020,1\n2021,2\n\nSource: Office for Statistics", [5]),
        ("year,v\n2020,1\n2021,2\n,\nSource: Office,\nAll rights reserved,", [5, 6]),
        ("year,v\n2020,1\n2021,2\n\nSource: Office, Bureau, and others", [5]),
        ("year,v\n2020,1\n2021,2\n\nCounted by the office, the bureau, and others", [5]),
        ("year;v\n2020;1\n2021;2\n* provisional", [4]), ("year\n2020\n2021\n\nNote: rounded", [5]),
        ("year;v\n2020;1\n2021;2\n__________\nQuelle: Amt", [4, 5]),
        ("sep=;\nyear;v\n\n2020;1\n2021;2\n", []),
    ])
    func eachSkippedLineHasANote(text: String, lines: [Int]) throws {
        let table = try parse(text)
        #expect(table.column(0) == [.number(2020), .number(2021)])
        #expect(table.notes.map(\.line) == lines && table.notes.allSatisfy { $0.hint.contains("`header:`") })
    }

    @Test func aHeaderThatLooksLikeATitleIsNamedAndCanBeChosen() throws {
        let text = "city,\nParis,FR\nRome,IT"
        #expect(try parse(text).columns == ["Paris", "FR"] && parse(text).notes.map(\.line) == [1])
        let chosen = try parse(text, CSVOptions(header: .line(1)))
        #expect(chosen.columns == ["city", "column2"] && chosen.rowCount == 2 && chosen.notes.isEmpty)
    }

    @Test(arguments: [
        "name,v\na,1\n\nb,", "film,year\nAlien,1979\nStar Wars: A New Hope,", "task\nshop\nNote: milk",
        "key,value\nTitle:,x\nSource:,y", "color,n\n#f00,1\n#0f0,", "rank,n\n# 1,9\n\n# 2,5",
    ])
    func aLastRowThatMayBeDataStays(text: String) throws { #expect(try parse(text).rowCount == 2) }

    @Test func aStatisticsOfficesExport() throws {
        let table = try parse(
            """
            "Data Source","Island Indicators",

            "Last Updated Date","2025-01-28",

            "Country Name","Country Code","2021","2022","2023",
            "Aland","ALD","10.5","11","",
            "Bland, The","BLD","","7","",
            """)
        #expect(table.columns == ["Country Name", "Country Code", "2021", "2022", "2023"])
        #expect(table.column(2) == [.number(10.5), .null] && table.notes.map(\.line) == [1, 3])
    }

    @Test(arguments: [
        (",a\n0,x", ["column1", "a"]), ("a,,c\n1,2,3", ["a", "column2", "c"]), ("n,n,n\n1,2,3", ["n", "n_2", "n_3"]),
        ("n,n,n_2\n1,2,3", ["n", "n_3", "n_2"]), (",column1\n1,2", ["column1_2", "column1"]),
        ("state,2022\nOhio,11.8\nUtah,3.4", ["state", "2022"]), (",0,1\n0,0.5,2\n1,3,4", ["column1", "0", "1"]),
        ("age,10,20\n1,5,6\n2,7,8", ["age", "10", "20"]),
    ])
    func everyColumnGetsAName(text: String, names: [String]) throws { #expect(try parse(text).columns == names) }

    @Test(arguments: ["Ohio,2022\nUtah,2021", "0,0\n0.5,0.25", "2020,1\n2021,2"])
    func aFirstRowLikeTheOthersIsNoHeader(text: String) {
        #expect(thrown(DataError.self) { try parse(text) }?.hint?.contains("header: false") == true)
    }

    @Test func aLargeTableTakesLittleMemory() throws {
        // A million of these rows may take 1 GiB, so a thousand may take 1 MiB.
        let row = "123456,2024-01-02,a name of some length,north,1234.56,0.125,98765,true\n"
        #expect(try parse("a,b,c,d,e,f,g,h\n" + String(repeating: row, count: 1000)).rowCount == 1000)
        let error = thrown(DataError.self) {
            try parse("a,b,c,d,e,f,g,h\n" + String(repeating: row, count: 5000))
        }
        #expect(error?.hint?.contains("--max-memory") == true)
    }

    @Test func aStrayByteSpoilsOnlyItself() throws {
        let table = try CSV.parse(Array("name\r\ncafé\r\nit".utf8) + [0x92, 0x73], memoryLimit: 1 << 20)
        #expect(table.column(0) == [.string("café"), .string("it’s")] && table.notes.map(\.line) == [3])
    }

    @Test func windowsTextThatIsUTF8ByChanceStaysAsItIs() throws {
        let table = try CSV.parse(Array("name\n".utf8) + [0x84, 0x46, 0x75, 0xDF, 0x93], memoryLimit: 1 << 20)
        #expect(table.column(0) == [.string("„Fuß“")] && table.notes.isEmpty)
    }
}
