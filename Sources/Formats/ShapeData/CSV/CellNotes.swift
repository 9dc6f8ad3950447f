/// Notes on cells that were read, but perhaps not as their owner meant.
struct CellNotes {
    /// Each takes a pass over the file to find its line.
    private static let most: Int = 10
    private static let totals: Set<String> = ["total", "totals", "total:", "grand total", "sum", "summe", "gesamt"]

    private(set) var all: [DataNote] = []

    mutating func add(_ column: CSVColumn, row: Int, _ message: String, hint: String) {
        guard all.count < Self.most else { return }
        all.append(column.grid.text.note(message, at: column[row].offset, hint: hint))
    }

    mutating func checkEnds(of columns: [CSVColumn]) {
        guard let first = columns.first, first.count > 1 else { return }
        if columns.allSatisfy({ ColumnSurvey.isBlank($0[0].trimmed) }) {
            add(first, row: 0, "the first row has no values", hint: "delete it if it holds units")
        }
        let last: Int = first.count - 1
        if Self.totals.contains(first[last].trimmed.lowercased()) {
            add(
                first, row: last, "the last row looks like totals, but is read like any other",
                hint: "leave it out with .dropLast()")
        }
    }

    mutating func checkStrayWords(in column: CSVColumn, values: [CSVValue], among kind: String) {
        guard let row = values.firstIndex(where: \.isText) else { return }
        add(
            column, row: row,
            "\(column[row].text.excerpt) stays a string among the \(kind) of column \(column.name.excerpt)",
            hint: "mend this cell, or empty it to get nil")
    }

    /// `guessed` is the decimal mark, if the script gave none.
    mutating func checkNumbers(in column: CSVColumn, _ survey: ColumnSurvey, guessed: Character?) {
        if let row = survey.otherUnit {
            add(
                column, row: row,
                "\(column[row].text.excerpt) has another unit than the first number of column \(column.name.excerpt)",
                hint: "currencies are not converted, and 1% is 0.01")
        }
        if let mark = guessed, let row = survey.doubtful, survey.needsPoint == nil, survey.needsComma == nil,
            column[row].text.contains(mark)
        {
            add(
                column, row: row,
                "the mark in \(column[row].text.excerpt) was taken as decimal, but could group thousands",
                hint: DecimalMarks.hint)
        }
        // The years 1954 to 2064.
        let serials: ClosedRange<Double> = 20000...60000
        let isNamedAsDate: Bool = column.name.lowercased().split { !$0.isLetter }.contains {
            ["date", "day", "month"].contains($0)
        }
        if column.type == .auto, isNamedAsDate, let number = Double(column[0].text), serials.contains(number) {
            add(
                column, row: 0, "\(column[0].text.excerpt) stays a number, but may be a spreadsheet's count of days",
                hint: "format the column as dates before saving it, or write (days - 25569) * 86400")
        }
    }
}
