/// Which rows are the title, the header and the data, and which columns count.
struct CSVLayout {
    static let headerHint: String =
        "give the line of the column names with `header:`, or `header: false` if there are none"
    /// Of the lines that are skipped on one side of the table, these many get a note each.
    private static let mostNotes: Int = 10

    private(set) var grid: CSVGrid
    /// What was wrong with each row that was blanked.
    private(set) var badRows: [Int: String] = [:]
    private(set) var columns: [(name: String, index: Int)] = []
    private(set) var rows: Range<Int>
    private(set) var notes: [DataNote] = []

    private var text: DataText { grid.text }

    /// With `isPlain`, the first row is the header and all the others are data, of which those with the wrong width are blanked.
    init(_ grid: CSVGrid, header option: CSVOptions.Header?, isPlain: Bool = false) throws(DataError) {
        self.grid = grid
        rows = grid.rows
        if rows.isEmpty {
            if option == .absent { return }
            throw text.error("there is no table in this file", at: 0, hint: "it needs at least a line of column names")
        }
        if isPlain {
            rows = 1..<rows.upperBound
            name(by: grid.record(0).cells, isCertain: false)
        } else if option == .absent {
            columns = (0..<grid.width(of: 0)).map { ("column\($0 + 1)", $0) }
            skipFooter(named: columns.count, width: columns.count)
        } else {
            if case .line(let line) = option, text.line(at: grid.cell(0, 0).offset) != line {
                throw DataError(
                    line: max(line, 1), column: 1, message: "`header:` is \(line), but no names are on that line")
            }
            let row: Int = option == nil ? CSVMargins(grid: grid).headerRow : 0
            let header: CSVHeader = CSVHeader(grid: grid, row: row)
            rows = row + 1..<rows.upperBound
            noteSkipped(0..<row, as: "a title", hint: "if it holds names or data, " + Self.headerHint)
            if option == nil { try checkLooksLikeNames(header) }
            skipFooter(named: (header.cells.lastIndex { !$0.text.isEmpty } ?? 0) + 1, width: header.cells.count)
            name(by: header.cells, isCertain: option != nil)
        }
        try checkWidths(blanksBadRows: isPlain)
    }

    private mutating func skipFooter(named: Int, width: Int) {
        let end: Int = CSVMargins(grid: grid).footerRow(in: rows, named: named, width: width)
        noteSkipped(
            end..<rows.upperBound, as: "a note under the table",
            hint:
                "if it is data, give it a cell for each column; if the table starts elsewhere, say where with `header:`"
        )
        rows = rows.lowerBound..<end
    }

    private mutating func noteSkipped(_ skipped: Range<Int>, as role: String, hint: String) {
        for row in skipped.prefix(Self.mostNotes) {
            let cells: [CSVCell] = grid.record(row).cells.filter { !$0.text.isEmpty }
            let line: Int = text.line(at: cells[0].offset)
            var message: String = "line \(line), which starts with \(cells[0].text.excerpt), was skipped as \(role)"
            if row == skipped.lowerBound + Self.mostNotes - 1, row + 1 < skipped.upperBound {
                message += ", as were those up to line \(text.line(at: grid.cell(skipped.upperBound - 1, 0).offset))"
            }
            notes.append(DataNote(line: line, message: message, hint: hint))
        }
    }

    /// Numbers there suggest that the file has no header, unless they are years in a row or unlike the rows below.
    private mutating func checkLooksLikeNames(_ header: CSVHeader) throws(DataError) {
        guard let cell = header.cells.first(where: \.isNumber), !header.isRunOfYears else { return }
        let line: Int = text.line(at: header.cells[0].offset)
        let hint: String = "add `header: false` if the file has no names, or `header: \(line)` if these are"
        guard header.differsFromRows else {
            throw text.error(
                "\(cell.text.excerpt) is a number, so this row may be data and not the names of the columns",
                at: cell.offset, hint: hint)
        }
        notes.append(
            DataNote(line: line, message: "the number \(cell.text.excerpt) was taken for a column's name", hint: hint))
    }

    /// A column with no name and no data is dropped. A name that is taken gets a number, as in `n_2`.
    private mutating func name(by header: [CSVCell], isCertain: Bool) {
        let written: [String] = header.map(\.trimmed)
        var isUsed: [Bool] = written.map { !$0.isEmpty }
        for row in isUsed.contains(false) ? rows : 0..<0 {
            for index in 0..<min(isUsed.count, grid.width(of: row)) where !grid.span(row, index).isEmpty {
                isUsed[index] = true
            }
        }
        let reserved: Set<String> = Set(written)
        var taken: Set<String> = []
        var copies: [String: Int] = [:]
        for index in header.indices where isUsed[index] {
            let stem: String = written[index].isEmpty ? "column\(index + 1)" : written[index]
            var name: String = stem
            while taken.contains(name) || name != written[index] && reserved.contains(name) {
                let copy: Int = copies[stem, default: 1] + 1
                copies[stem] = copy
                name = "\(stem)_\(copy)"
            }
            taken.insert(name)
            columns.append((name, index))
        }
        // An unnamed first column is usual, but other gaps and repeats may mean that this row is no header.
        guard !isCertain, let odd = columns.first(where: { $0.index > 0 && $0.name != written[$0.index] }) else {
            return
        }
        notes.append(
            text.note(
                "column \(odd.index + 1) has no name of its own, so it is called \(odd.name.excerpt)",
                at: header[odd.index].offset, hint: "if this row is not the header, " + Self.headerHint))
    }

    /// A row that is too long has an unquoted separator, and one that is too short may have lost any of its cells.
    private mutating func checkWidths(blanksBadRows: Bool) throws(DataError) {
        let width: Int = (columns.last?.index ?? -1) + 1
        for row in rows where grid.width(of: row) != width {
            let count: Int = grid.width(of: row)
            let extra: CSVSpan? = grid.spans(of: row).dropFirst(width).first { !$0.isEmpty }
            guard extra != nil || count < width else { continue }
            let cells: String = count == 1 ? "1 cell" : "\(count) cells"
            let fix: String =
                extra == nil ? "write out its empty cells" : "put quotes around a cell that holds the separator"
            let problem: String = "this row has \(cells), but the table has \(width) column\(width == 1 ? "" : "s")"
            badRows[row] = "\(problem): \(fix)"
            guard !blanksBadRows else { continue }
            throw text.error(
                problem, at: text.cell(extra ?? grid.span(row, 0)).offset,
                hint: fix + ", or set `separator:` or `header:` if they were misjudged")
        }
        guard !badRows.isEmpty else { return }
        try grid.text.reserve(width * badRows.count * 200, at: 0)
        grid.blank(rows: Set(badRows.keys), width: width)
    }
}
