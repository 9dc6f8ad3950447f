/// What a cell reads as. Text stays in the file's bytes until a script asks for it.
enum CSVValue: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case text(CSVSpan)

    var isText: Bool { if case .text = self { true } else { false } }
}

/// The cells under one name.
struct CSVColumn: RandomAccessCollection {
    let name: String
    /// Nil to read only plain numbers.
    let type: CSVOptions.ColumnType?
    let grid: CSVGrid
    let rows: Range<Int>
    let place: Int

    var startIndex: Int { 0 }
    var endIndex: Int { rows.count }

    subscript(row: Int) -> CSVCell { grid.cell(rows.lowerBound + row, place) }

    var strings: [CSVValue] { indices.map(string) }

    func string(at row: Int) -> CSVValue {
        let span: CSVSpan = grid.span(rows.lowerBound + row, place)
        return span.isEmpty ? .null : .text(span)
    }

    /// As much of a number as the column's type takes.
    func amount(_ text: String) -> Amount? {
        if type != nil { return Amount(text, readsCodes: type == .number) }
        let number: CellNumber = CellNumber(text)
        return number.isNumber ? Amount(number) : nil
    }

    /// Each word stays a string, so that the error of a script that calculates with the column names that cell.
    func numbers(decimal mark: Character) -> [CSVValue] {
        indices.map { (row: Int) in
            let text: String = self[row].trimmed
            if let number = amount(text)?.value(decimal: mark) { return .number(number) }
            return ColumnSurvey.isBlank(text) ? .null : string(at: row)
        }
    }

    /// Throws at the first cell that is neither missing nor what `read` takes.
    func values(_ kind: String, _ read: (String) -> CSVValue?) throws(DataError) -> [CSVValue] {
        var values: [CSVValue] = []
        values.reserveCapacity(count)
        for cell in self {
            guard let value = read(cell.trimmed) ?? (ColumnSurvey.isBlank(cell.trimmed) ? .null : nil) else {
                throw mismatch(cell, kind)
            }
            values.append(value)
        }
        return values
    }

    func mismatch(_ cell: CSVCell, _ kind: String) -> DataError {
        grid.text.error(
            "\(cell.text.excerpt) in column \(name.excerpt) is not \(kind)", at: cell.offset,
            hint: "mend this cell, or say what the column holds with \(typesArgument(".string"))")
    }

    func typesArgument(_ type: String) -> String {
        let isPlain: Bool =
            name.first?.isLetter == true && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        return "`types: [\(isPlain ? name : name.excerpt): \(type)]`"
    }

    /// Nil unless it holds only `true` and `false`.
    var booleans: [CSVValue]? {
        guard allSatisfy({ ["true", "false"].contains($0.trimmed.lowercased()) || ColumnSurvey.isBlank($0.trimmed) }),
            contains(where: { !ColumnSurvey.isBlank($0.trimmed) })
        else { return nil }
        return map { Self.boolean($0.trimmed) ?? .null }
    }

    static func boolean(_ text: String) -> CSVValue? {
        switch text.lowercased() {
        case "true", "yes", "t", "y", "1": .bool(true)
        case "false", "no", "f", "n", "0": .bool(false)
        default: nil
        }
    }
}
