/// A row that may hold the names of the columns.
struct CSVHeader {
    let cells: [CSVCell]
    private let grid: CSVGrid
    private let row: Int

    init(grid: CSVGrid, row: Int) {
        self.grid = grid
        self.row = row
        cells = grid.record(row).cells
    }

    var isAllText: Bool { !cells.contains(where: \.isNumber) }

    /// As in `country,2020,2021`.
    var isRunOfYears: Bool {
        let numeric: [CSVCell] = cells.filter(\.isNumber)
        let years: [Int] = numeric.compactMap(Self.year)
        return years.count == numeric.count && years.count > 1 && numeric.count < cells.count { !$0.text.isEmpty }
            && zip(years, years.dropFirst()).allSatisfy { $0 < $1 }
    }

    var hasWordOverNumbers: Bool {
        cells.indices.contains { (column: Int) in
            guard !cells[column].isNumber, !ColumnSurvey.isBlank(cells[column].trimmed) else { return false }
            let below: [CSVCell] = sample(of: column)
            return !below.isEmpty && below.allSatisfy(\.isNumber)
        }
    }

    /// Whether the rows below are of another kind, although this one holds numbers too.
    var differsFromRows: Bool {
        // pandas numbers the columns that have no names, and leaves the corner empty.
        let isNumbered: Bool =
            cells.count > 2 && cells.indices.allSatisfy { cells[$0].text == ($0 == 0 ? "" : "\($0 - 1)") }
        if isNumbered || hasWordOverNumbers { return true }
        let numeric: [Int] = cells.indices.filter { cells[$0].isNumber }
        let verdicts: [Bool] = numeric.compactMap { (column: Int) in
            let below: [CSVCell] = sample(of: column)
            guard !below.isEmpty else { return nil }
            if Self.year(cells[column]) != nil { return 2 * below.count { Self.year($0) != nil } < below.count }
            return !below.contains { $0.text.utf8.contains(where: \.isDigit) }
        }
        return !verdicts.isEmpty && !verdicts.contains(false)
    }

    /// The first cells under a name that hold something.
    private func sample(of column: Int) -> [CSVCell] {
        grid.rows.dropFirst(row + 1).prefix(50).filter { column < grid.width(of: $0) }.map { grid.cell($0, column) }
            .filter { !ColumnSurvey.isBlank($0.trimmed) }
    }

    private static func year(_ cell: CSVCell) -> Int? {
        Int(cell.text).flatMap { (1900...2100).contains($0) ? $0 : nil }
    }
}
