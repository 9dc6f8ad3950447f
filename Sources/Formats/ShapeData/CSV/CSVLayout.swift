/// Which records are the title, the header and the rows, and which columns count.
struct CSVLayout {
    static let headerHint: String =
        "give the line of the column names with `header:`, or `header: false` if there are none"

    private(set) var columns: [(name: String, index: Int)] = []
    private(set) var rows: ArraySlice<CSVRecord>

    init(_ records: [CSVRecord], header option: CSVOptions.Header?, text: DataText) throws(DataError) {
        rows = records[...]
        guard let first = records.first else {
            if option == .absent { return }
            throw text.error("there is no table in this file", at: 0, hint: "it needs at least a line of column names")
        }
        if option == .absent {
            columns = first.cells.indices.map { ("column\($0 + 1)", $0) }
        } else {
            if case .line(let line) = option, text.line(at: first.offset) != line {
                throw DataError(
                    line: max(line, 1), column: 1, message: "`header:` is \(line), but no names are on that line")
            }
            let index: Int = option == nil ? Self.headerIndex(in: records) : 0
            rows = records[(index + 1)...]
            if option == nil { try Self.checkLooksLikeNames(records[index], text: text) }
            try name(by: records[index], isCertain: option != nil, text: text)
        }
        try checkWidths(text: text)
    }

    /// Passes over titles, which fill one cell, and over short notes such as `Exported:,today`.
    private static func headerIndex(in records: [CSVRecord]) -> Int {
        let width: Int = records.prefix(200).map(\.filledCount).max() ?? 0
        var index: Int = 0
        while index + 1 < records.count, width > 1 {
            let record: CSVRecord = records[index]
            let lead: String = record.cells[0].text
            let isTitle: Bool = record.filledCount == 1 && (!lead.isEmpty || width > 2)
            let isMarked: Bool = lead.hasSuffix(":") || lead.hasPrefix("#")
            let standsApart: Bool = records[(index + 1)...].prefix(20).contains {
                $0.followsEmptyRow && $0.filledCount == width && $0.isAllText
            }
            let isNote: Bool = record.filledCount < width && (isMarked || standsApart && !lead.isEmpty)
            guard isTitle || isNote else { return index }
            index += 1
        }
        // With nothing under it, the last row is no header.
        return index > 0 && records[index - 1].cells.count == records[index].cells.count ? 0 : index
    }

    /// Numbers there suggest that the file has no header, unless they are years in a row.
    private static func checkLooksLikeNames(_ header: CSVRecord, text: DataText) throws(DataError) {
        let numeric: [CSVCell] = header.cells.filter { CellNumber($0).isNumber }
        let years: [Int] = numeric.compactMap { Int($0.text) }.filter { (1900...2100).contains($0) }
        let areYears: Bool =
            years.count == numeric.count && years.count > 1 && numeric.count < header.filledCount
            && zip(years, years.dropFirst()).allSatisfy { $0 < $1 }
        guard let cell = numeric.first, !areYears else { return }
        throw text.error(
            "\(cell.text.excerpt) is a number, so this row may be data and not the names of the columns",
            at: cell.offset,
            hint:
                "add `header: false` if the file has no names, or `header: \(text.line(at: header.offset))` if these are"
        )
    }

    /// A column with no name and no data is dropped. The first may go unnamed, as an index often does.
    private mutating func name(by header: CSVRecord, isCertain: Bool, text: DataText) throws(DataError) {
        var isUsed: [Bool] = Array(repeating: false, count: header.cells.count)
        for row in rows {
            for (index, cell) in row.cells.prefix(isUsed.count).enumerated() where !cell.text.isEmpty {
                isUsed[index] = true
            }
        }
        var names: Set<String> = []
        for (index, cell) in header.cells.enumerated() where isUsed[index] || !cell.trimmed.isEmpty {
            guard !cell.trimmed.isEmpty || index == 0 || isCertain else {
                throw text.error("column \(index + 1) has data but no name", at: cell.offset, hint: Self.headerHint)
            }
            let name: String = cell.trimmed.isEmpty ? "column\(index + 1)" : cell.trimmed
            guard names.insert(name).inserted else {
                throw text.error(
                    "two columns are named \(name.excerpt)", at: cell.offset,
                    hint: "rename one, or if this row is not the header, " + Self.headerHint)
            }
            columns.append((name, index))
        }
    }

    /// A row that is too long has an unquoted separator, and one that is too short may have lost any of its cells.
    private func checkWidths(text: DataText) throws(DataError) {
        let width: Int = (columns.last?.index ?? -1) + 1
        for row in rows {
            let extra: CSVCell? = row.cells.dropFirst(width).first { !$0.text.isEmpty }
            guard extra != nil || row.cells.count < width else { continue }
            let cells: String = row.cells.count == 1 ? "1 cell" : "\(row.cells.count) cells"
            let fix: String =
                extra == nil ? "write out its empty cells" : "put quotes around a cell that holds the separator"
            throw text.error(
                "this row has \(cells), but the table has \(width) column\(width == 1 ? "" : "s")",
                at: extra?.offset ?? row.offset, hint: fix + ", or set `separator:` or `header:` if they were misjudged"
            )
        }
    }
}

extension CSVRecord {
    fileprivate var isAllText: Bool { !cells.contains { CellNumber($0).isNumber } }
}
