/// Decides which columns hold numbers, and by which decimal mark to read them.
struct CSVTyping {
    private struct Column {
        let name: String
        let cells: [CSVCell]
        /// Nil where a cell is empty, or says that its value is missing.
        let numbers: [CellNumber?]
        let fitsPoint: Bool
        let fitsComma: Bool

        init(name: String, cells: [CSVCell]) {
            self.name = name
            self.cells = cells
            numbers = cells.map { CSVTyping.blanks.contains($0.trimmed) ? nil : CellNumber($0) }
            // With no plain number among them, cells such as (1) and (2) are labels.
            let hasValues: Bool = zip(cells, numbers).contains {
                $1 != nil && !$0.text.hasSuffix(")") && !$0.text.hasSuffix("-")
            }
            fitsPoint = hasValues && numbers.allSatisfy { $0 == nil || $0?.withPoint != nil }
            fitsComma = hasValues && numbers.allSatisfy { $0 == nil || $0?.withComma != nil }
        }

        var textRows: [Int] { numbers.indices.filter { numbers[$0]?.isNumber == false } }

        func cell(where test: (CellNumber) -> Bool) -> CSVCell? {
            numbers.firstIndex { $0.map(test) ?? false }.map { cells[$0] }
        }

        /// Plain numbers with a few words among them. Each word stays a string, so that the error of a script that
        /// calculates with the column names that cell. Nil if some cells are codes, such as 007.
        var withStrayWords: [DataValue]? {
            let words: [Int] = textRows
            guard !words.isEmpty, 2 * words.count < numbers.count(where: { $0 != nil }),
                !words.contains(where: { cells[$0].trimmed.allSatisfy(\.isNumber) }),
                cell(where: { $0.isNumber && $0.withComma != nil && $0.withComma != $0.withPoint }) == nil
            else { return nil }
            return zip(cells, numbers).map { (cell: CSVCell, number: CellNumber?) in
                number.map { $0.withPoint.map(DataValue.number) ?? .string(cell.text) } ?? .null
            }
        }

        /// Whether a cell has a comma that can only be decimal.
        var showsComma: Bool {
            fitsComma && zip(cells, numbers).contains { $1 != nil && $1?.withPoint == nil && $0.text.contains(",") }
        }
    }

    private static let blanks: Set<String> = [
        "", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None", "-", "–", "—",
    ]
    private static let formulaErrors: Set<String> = ["#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"]
    private static let decimalHint: String = #"say which mark is decimal with `decimal: "."` or `decimal: ","`"#

    let text: DataText
    let layout: CSVLayout
    let separator: UInt8?

    func columns(options: CSVOptions) throws(DataError) -> [[DataValue]] {
        let columns: [Column] = layout.columns.map { (name: String, index: Int) in
            Column(name: name, cells: layout.rows.map { $0.cells[index] })
        }
        try checkForSecondHeader(columns, isCertain: options.header != nil)
        let seen: (point: Bool, comma: Bool) = (
            columns.contains { $0.fitsPoint && !$0.fitsComma }, columns.contains(where: \.showsComma)
        )
        var result: [[DataValue]] = []
        for column in columns {
            var mark: Character? = options.decimal
            if mark == nil { mark = try decimalMark(of: column, seen: seen) }
            if mark == "." && column.fitsPoint || mark == "," && column.fitsComma {
                result.append(
                    column.numbers.map { (mark == "." ? $0?.withPoint : $0?.withComma).map(DataValue.number) ?? .null })
            } else {
                result.append(column.withStrayWords ?? column.cells.map { $0.text.isEmpty ? .null : .string($0.text) })
            }
        }
        return result
    }

    /// Nil for a column of text. `seen` is which marks the file's columns are sure to use.
    private func decimalMark(of column: Column, seen: (point: Bool, comma: Bool)) throws(DataError) -> Character? {
        let isCommaSeparated: Bool = separator == UInt8(ascii: ",")
        guard column.fitsPoint || column.fitsComma else {
            let words: [CSVCell] = column.textRows.map { column.cells[$0] }
            if let failed = words.first, words.allSatisfy({ Self.formulaErrors.contains($0.text) }) {
                throw text.error(
                    "this cell holds the spreadsheet error \(failed.text)", at: failed.offset,
                    hint: "mend its formula, or empty it")
            }
            guard words.isEmpty, let first = column.cell(where: { $0.withComma == nil }),
                let second = column.cell(where: { $0.withPoint == nil })
            else { return nil }
            throw text.error(
                "column \(column.name.excerpt) has both \(first.text.excerpt) and \(second.text.excerpt)",
                at: max(first.offset, second.offset),
                hint: "use one decimal mark throughout, or keep it as text with `decimal:`")
        }
        if !column.fitsComma { return "." }
        // Between commas, several points in a cell are an address or a version.
        if !column.fitsPoint { return seen.comma || !isCommaSeparated ? "," : nil }
        guard let cell = column.cell(where: { $0.withPoint != $0.withComma }) else { return "." }
        if seen.point != seen.comma { return seen.point ? "." : "," }
        if isCommaSeparated, !seen.comma, !column.cells.contains(where: { $0.text.contains(",") }) { return "." }
        throw text.error(
            "in \(cell.text.excerpt), the mark could be decimal or could group thousands", at: cell.offset,
            hint: Self.decimalHint)
    }

    /// Names or units among the rows would quietly turn columns of numbers into text.
    private func checkForSecondHeader(_ columns: [Column], isCertain: Bool) throws(DataError) {
        let repeated: Int? = (0..<layout.rows.count).first { (row: Int) in
            columns.allSatisfy { $0.cells[row].text == $0.name }
        }
        if let repeated, columns.count > 1 {
            throw text.error(
                "the header appears again here", at: columns[0].cells[repeated].offset, hint: "delete this row")
        }
        guard !isCertain, !columns.contains(where: { $0.numbers.first??.isNumber == true }),
            let column = columns.first(where: { $0.textRows == [0] && $0.cell(where: \.isNumber) != nil })
        else { return }
        throw text.error(
            "\(column.cells[0].text.excerpt) has only numbers under it, so this row may be a header too",
            at: column.cells[0].offset, hint: "delete it if it holds units, or " + CSVLayout.headerHint)
    }
}
