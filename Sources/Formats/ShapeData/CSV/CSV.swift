/// What is left nil is worked out from the file.
package struct CSVOptions: Hashable, Sendable {
    package enum Header: Hashable, Sendable {
        /// Counted from 1.
        case line(Int)
        /// The columns are named column1, column2 and so on.
        case absent
    }

    package enum ColumnType: Hashable, Sendable {
        case auto, number, string, boolean, date
        case pattern(DatePattern)
    }

    package enum Types: Hashable, Sendable {
        case auto
        case columns([String: ColumnType])
    }

    package var separator: Character?
    package var decimal: Character?
    package var header: Header?
    /// A column with no type holds plain numbers or strings.
    package var types: Types?

    package init(separator: Character? = nil, decimal: Character? = nil, header: Header? = nil, types: Types? = nil) {
        self.separator = separator
        self.decimal = decimal
        self.header = header
        self.types = types
    }
}

package struct CSVTable: Sendable {
    package let columns: [String]
    package let rowCount: Int
    package let notes: [DataNote]
    fileprivate let values: [[CSVValue]]
    fileprivate let text: DataText

    /// The bytes that it holds.
    package var memory: Int { text.bytes.count + columns.count * (64 + rowCount * MemoryLayout<CSVValue>.stride) }

    package subscript(row: Int, column: Int) -> DataValue {
        switch values[column][row] {
        case .null: .null
        case .bool(let flag): .bool(flag)
        case .number(let number): .number(number)
        case .text(let span): .string(text.cell(span).text)
        }
    }
}

package enum CSV {
    /// A name, a survey and an array of values.
    private static let bytesPerColumn: Int = 96

    /// Reads a table as people save it. Where the file could mean two things, the error names the option that decides.
    package static func parse(_ bytes: [UInt8], options: CSVOptions = CSVOptions(), memoryLimit: Int) throws(DataError)
        -> CSVTable
    {
        let text: DataText = try DataText(bytes, format: "CSV", memoryLimit: memoryLimit)
        guard options.decimal == nil || options.decimal == "." || options.decimal == "," else {
            throw text.error(#"`decimal:` must be "." or ",""#, at: 0)
        }
        let (grid, separator): (CSVGrid, UInt8?) = try grid(of: text, options: options)
        let layout: CSVLayout = try CSVLayout(grid, header: options.header)
        var typing: CSVTyping = try CSVTyping(layout, separator: separator, options: options)
        let values: [[CSVValue]] = try typing.values()
        let encoding: [DataNote] = text.strayByte.map { [DataNote($0)] } ?? []
        return CSVTable(
            columns: layout.columns.map(\.name), rowCount: layout.rows.count,
            notes: encoding + layout.notes + typing.notes.all, values: values, text: text)
    }

    static func grid(of text: DataText, options: CSVOptions) throws(DataError) -> (grid: CSVGrid, separator: UInt8?) {
        let dialect: CSVDialect = try CSVDialect(text, options: options)
        var scanner: CSVScanner = CSVScanner(text: text, separator: dialect.separator, offset: dialect.start)
        try scanner.scan()
        var grid: CSVGrid = scanner.grid
        try grid.text.reserve(bytesPerColumn * (grid.rows.prefix(200).map(grid.width).max() ?? 0), at: 0)
        return (grid, dialect.separator)
    }
}
