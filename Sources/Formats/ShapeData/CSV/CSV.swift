/// What is left nil is worked out from the file.
package struct CSVOptions: Hashable, Sendable {
    package enum Header: Hashable, Sendable {
        /// Counted from 1.
        case line(Int)
        /// The columns are named column1, column2 and so on.
        case absent
    }

    package var separator: Character?
    package var decimal: Character?
    package var header: Header?

    package init(separator: Character? = nil, decimal: Character? = nil, header: Header? = nil) {
        self.separator = separator
        self.decimal = decimal
        self.header = header
    }
}

package struct CSVTable: Equatable, Sendable {
    package var columns: [String]
    /// Each has a value for every column.
    package var rows: [[DataValue]]
}

package enum CSV {
    /// Reads a table as people save it. Where the file could mean two things, the error names the option that decides.
    package static func parse(_ bytes: [UInt8], options: CSVOptions = CSVOptions(), memoryLimit: Int) throws(DataError)
        -> CSVTable
    {
        var text: DataText = try DataText(bytes, format: "CSV", memoryLimit: memoryLimit)
        guard options.decimal == nil || options.decimal == "." || options.decimal == "," else {
            throw text.error(#"`decimal:` must be "." or ",""#, at: 0)
        }
        let dialect: CSVDialect = try CSVDialect(text, options: options)
        var scanner: CSVScanner = CSVScanner(bytes: text.bytes, separator: dialect.separator, offset: dialect.start)
        var records: [CSVRecord] = []
        while let record = try scanner.record(in: &text) { records.append(record) }
        let layout: CSVLayout = try CSVLayout(records, header: options.header, text: text)
        let typing: CSVTyping = CSVTyping(text: text, layout: layout, separator: dialect.separator)
        let columns: [[DataValue]] = try typing.columns(options: options)
        return CSVTable(
            columns: layout.columns.map(\.name), rows: (0..<layout.rows.count).map { row in columns.map { $0[row] } })
    }
}
