/// Where a file's table starts, and what separates its cells.
struct CSVDialect {
    /// How well a separator cuts the first rows into a table.
    private struct Trial {
        let separator: UInt8
        var records: [CSVRecord] = []
        /// How many rows have the most usual count of cells, if that is 2 or more.
        var score: Int = 0

        init(_ separator: Character, text: DataText, start: Int) {
            self.separator = separator.asciiValue ?? 0
            var scanner: CSVScanner = CSVScanner(text: text, separator: self.separator, offset: start)
            // The rows before a broken one still count.
            try? scanner.scan(rows: 200)
            records = scanner.grid.rows.map(scanner.grid.record)
            var tally: [Int: Int] = [:]
            for record in records where record.cells.count > 1 { tally[record.cells.count, default: 0] += 1 }
            let best: Int = tally.values.max() ?? 0
            // A stray one in a few cells is not a separator.
            score = best * 3 > records.count || records.first?.cells.count != 1 ? best : 0
        }

        /// Whether every cut falls between two digits, as a decimal comma does.
        var cutsOnlyNumbers: Bool {
            records.allSatisfy { (record: CSVRecord) in
                zip(record.cells, record.cells.dropFirst()).allSatisfy {
                    $0.text.utf8.last?.isDigit == true && $1.text.utf8.first?.isDigit == true
                }
            }
        }
    }

    private static let comma: UInt8 = UInt8(ascii: ",")

    private(set) var start: Int = 0
    /// Nil for a single column.
    private(set) var separator: UInt8?

    init(_ text: DataText, options: CSVOptions) throws(DataError) {
        // Excel reads a first line such as `sep=;`.
        let first: ArraySlice<UInt8> = text.bytes.prefix { $0 != 10 }
        let bare: [UInt8] = first.prefix(100).filter { $0 != UInt8(ascii: "\"") }
        if bare.count >= 5, String(decoding: bare[..<4], as: UTF8.self).lowercased() == "sep=",
            bare[4] < 128, bare[4...].allSatisfy({ $0 == bare[4] })
        {
            separator = bare[4]
            start = min(first.count + 1, text.bytes.count)
        }
        if case .line(let line) = options.header {
            start = 0
            for _ in 1..<max(line, 1) {
                guard let end = text.bytes[start...].firstIndex(of: 10) else {
                    throw text.error("`header:` is \(line), but the file ends here", at: text.bytes.count)
                }
                start = end + 1
            }
        }
        if let given = options.separator {
            guard let byte = given.asciiValue, !given.isNewline, given != "\"" else {
                throw text.error("`separator:` must be one ASCII character, and not a quote or a line end", at: 0)
            }
            separator = byte
        } else if separator == nil {
            separator = try Self.guess(text, from: start, options: options)
        }
    }

    private static func guess(_ text: DataText, from start: Int, options: CSVOptions) throws(DataError) -> UInt8? {
        let trials: [Trial] = "\t;|,".map { Trial($0, text: text, start: start) }
        let best: Int = trials.map(\.score).max() ?? 0
        var winners: [Trial] = trials.filter { $0.score == best }
        if best == 0 { winners = [trials[3]] }
        if winners.count > 1 { winners.removeAll { $0.separator == comma && $0.cutsOnlyNumbers } }
        guard winners.count == 1 || winners[0].separator == 9 else {
            let names: [String] = winners.map { String(Unicode.Scalar($0.separator)).excerpt }
            throw text.error(
                "the cells could be separated by \(names.joined(separator: " or by "))", at: start,
                hint: "say which with `separator: \(names[0])`")
        }
        let winner: Trial = winners[0]
        guard winner.separator == comma, winner.cutsOnlyNumbers,
            let cut = winner.records.first(where: { $0.cells.count > 1 })
        else { return winner.separator }
        if options.decimal == "," { return nil }
        guard winner.records[0].cells.count == 1, options.header != .absent else { return comma }
        throw text.error(
            "the comma in this row could be part of a number, or separate two cells", at: cut.offset,
            hint: #"for one column, add `decimal: ","`, or `separator: ";", decimal: "."` if commas group thousands"#)
    }
}
