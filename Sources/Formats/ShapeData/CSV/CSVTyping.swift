/// Decides what each column holds, and reads its cells as that.
struct CSVTyping {
    private(set) var notes: CellNotes = CellNotes()
    private let text: DataText
    private let options: CSVOptions
    private let columns: [CSVColumn]
    /// Nil for a column that was said to hold something other than numbers.
    private let surveys: [ColumnSurvey?]
    private var marks: DecimalMarks

    init(_ layout: CSVLayout, separator: UInt8?, options: CSVOptions) throws(DataError) {
        text = layout.grid.text
        self.options = options
        var named: [String: CSVOptions.ColumnType] = [:]
        if case .columns(let types) = options.types { named = types }
        let names: [String] = layout.columns.map(\.name)
        if let unknown = Set(named.keys).subtracting(names).min() {
            throw text.error(
                "`types:` names \(unknown.excerpt), but there is no such column", at: 0,
                hint: "the columns are " + names.prefix(20).map(\.excerpt).joined(separator: ", "))
        }
        columns = layout.columns.map { (name: String, index: Int) in
            CSVColumn(
                name: name, type: options.types == .auto ? .auto : named[name], grid: layout.grid, rows: layout.rows,
                place: index)
        }
        surveys = columns.map { $0.type == nil || $0.type == .auto || $0.type == .number ? ColumnSurvey($0) : nil }
        marks = DecimalMarks(
            zip(columns, surveys).compactMap { (column: CSVColumn, survey: ColumnSurvey?) in survey.map { (column, $0) }
            },
            separator: separator)
    }

    mutating func values() throws(DataError) -> [[CSVValue]] {
        try checkForSecondHeader()
        notes.checkEnds(of: columns)
        var result: [[CSVValue]] = []
        for (column, survey) in zip(columns, surveys) { result.append(try values(of: column, survey)) }
        return result
    }

    private mutating func values(of column: CSVColumn, _ survey: ColumnSurvey?) throws(DataError) -> [CSVValue] {
        if let survey, let numbers = try numbers(of: column, survey) { return numbers }
        switch column.type {
        case nil, .string, .number: return column.strings
        case .boolean: return try column.values("true or false", CSVColumn.boolean)
        case .date: return try DateColumn(column: column).values()
        case .pattern(let pattern):
            return try column.values("a date that fits \(pattern.source.excerpt)") {
                pattern.date(from: $0).map(CSVValue.number)
            }
        case .auto:
            if let booleans = column.booleans { return booleans }
            guard DateColumn(column: column).isLikely else { return column.strings }
            if DateColumn.isDate(column.name) { try refuseName(of: column, as: "a date") }
            let dates: [CSVValue] = try DateColumn(column: column).values()
            notes.checkStrayWords(in: column, values: dates, among: "dates")
            return dates
        }
    }

    /// Nil for a column of something else.
    private mutating func numbers(of column: CSVColumn, _ survey: ColumnSurvey) throws(DataError) -> [CSVValue]? {
        if let row = survey.word, survey.hasOnlyFormulaErrors, options.decimal == nil || column.type != nil {
            throw text.error(
                "this cell holds the spreadsheet error \(column[row].text)", at: column[row].offset,
                hint: "mend its formula, or empty it")
        }
        if column.type == .number, let row = survey.word { throw column.mismatch(column[row], "a number") }
        guard column.type == .number || survey.isAllNumbers || survey.hasStrayWords else { return nil }
        guard let mark = try decimalMark(of: column, survey) else { return nil }
        if column.type != nil, Amount(column.name)?.unit.isEmpty == false {
            try refuseName(of: column, as: "an amount")
        }
        let values: [CSVValue] = column.numbers(decimal: mark)
        notes.checkNumbers(in: column, survey, guessed: options.decimal == nil ? mark : nil)
        if survey.hasStrayWords { notes.checkStrayWords(in: column, values: values, among: "numbers") }
        return values
    }

    /// Nil to leave the column as text.
    private mutating func decimalMark(of column: CSVColumn, _ survey: ColumnSurvey) throws(DataError) -> Character? {
        if survey.hasNumberLists, survey.needsComma != nil || survey.doubtful != nil { return nil }
        if let given = options.decimal {
            if survey.fits(decimal: given) { return given }
            if column.type == .number, let row = given == "." ? survey.needsComma : survey.needsPoint {
                throw column.mismatch(column[row], "a number with `decimal: \"\(given)\"`")
            }
            return survey.hasStrayWords && survey.showsPoint && survey.doubtful == nil ? "." : nil
        }
        switch marks.verdict(on: column, survey) {
        case .mark(let mark): return mark
        case .text: return nil
        case .doubt(let row, let message, let hint):
            // With words in it, the column may be text after all.
            guard column.type == nil, survey.hasStrayWords else {
                throw text.error(message, at: column[row].offset, hint: hint)
            }
            notes.add(column, row: row, message + ", so its column stays text", hint: hint)
            return nil
        }
    }

    private func refuseName(of column: CSVColumn, as kind: String) throws(DataError) {
        guard options.header == nil else { return }
        throw text.error(
            "\(column.name.excerpt) is \(kind) like those under it, so this row may be data and not the names of the columns",
            at: column.grid.cell(column.rows.lowerBound - 1, column.place).offset, hint: CSVLayout.headerHint)
    }

    /// Names or units among the rows would quietly turn columns of numbers into text.
    private func checkForSecondHeader() throws(DataError) {
        guard let first = columns.first, !first.isEmpty else { return }
        if columns.count > 1, options.header != .absent {
            let names: [String] = columns.map { $0.grid.cell($0.rows.lowerBound - 1, $0.place).trimmed }
            let repeated: Int? = first.indices.first { (row: Int) in
                columns.indices.allSatisfy { columns[$0][row].text == names[$0] }
            }
            if let repeated {
                throw text.error("the header appears again here", at: first[repeated].offset, hint: "delete this row")
            }
        }
        guard options.header == nil, !columns.contains(where: { $0.amount($0[0].trimmed) != nil }),
            let index = surveys.firstIndex(where: { $0?.words == 1 && $0?.word == 0 && $0?.numbers != 0 })
        else { return }
        throw text.error(
            "\(columns[index][0].text.excerpt) has only numbers under it, so this row may be a header too",
            at: columns[index][0].offset, hint: "delete it if it holds units, or " + CSVLayout.headerHint)
    }
}
