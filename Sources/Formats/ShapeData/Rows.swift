import ShapeStrings

/// The rows of a CSV file or of a JSON list, each as it is written, and each good or bad by itself.
package struct Rows: Sendable {
    package struct Cell: Sendable {
        package let text: String
        package let value: DataValue
        /// Why it cannot be trusted as a number.
        package var doubt: String?
    }

    package struct Row: Sendable {
        package let line: Int
        package let cells: Result<[String: Cell], DataError>
    }

    /// A dictionary's entry, with its cell.
    private static let bytesPerCell: Int = 160

    package private(set) var columns: [String] = []
    package private(set) var rows: [Row] = []
    package private(set) var notes: [DataNote] = []

    package init(csv bytes: [UInt8], memoryLimit: Int) throws(DataError) {
        let text: DataText = try DataText(bytes, format: "CSV", memoryLimit: memoryLimit)
        var (grid, separator): (CSVGrid, UInt8?) = try CSV.grid(of: text, options: CSVOptions())
        try grid.text.reserve(Rows.bytesPerCell * grid.spans.count, at: 0)
        let layout: CSVLayout = try CSVLayout(grid, header: nil, isPlain: true)
        columns = layout.columns.map(\.name)
        notes = (text.strayByte.map { [DataNote($0)] } ?? []) + layout.notes
        let lines: [Int] = text.lines(at: layout.rows.map { grid.cell($0, 0).offset })
        for (index, row) in layout.rows.enumerated() {
            var cells: [String: Cell] = [:]
            for column in layout.columns {
                cells[column.name] = Cell(layout.grid.cell(row, column.index).text, separator: separator)
            }
            let problem: DataError? = layout.badRows[row].map { DataError(line: lines[index], column: 1, message: $0) }
            rows.append(Row(line: lines[index], cells: problem.map(Result.failure) ?? .success(cells)))
        }
    }

    package init(json bytes: [UInt8], memoryLimit: Int) throws(DataError) {
        var text: DataText = try DataText(bytes, format: "JSON", memoryLimit: memoryLimit)
        guard case .list(let items) = try JSON.parse(bytes, memoryLimit: memoryLimit) else {
            throw text.error(
                "this is not a list", at: 0, hint: #"write one object for each row, as in [{"title": "One"}]"#)
        }
        notes = text.strayByte.map { [DataNote($0)] } ?? []
        var known: Set<String> = []
        for (item, line) in zip(items, text.lines(at: try text.checkJSONLimits())) {
            guard case .record(let fields) = item else {
                rows.append(
                    Row(
                        line: line,
                        cells: .failure(DataError(line: line, column: 1, message: "this row is not an object"))))
                continue
            }
            columns += fields.map(\.name).filter { known.insert($0).inserted }
            rows.append(
                Row(
                    line: line,
                    cells: .success(
                        Dictionary(
                            uniqueKeysWithValues: fields.map { ($0.name, Cell($0.value)) }))
                ))
        }
    }
}

extension Rows.Cell {
    /// Each is read by itself, so that no row changes the meaning of another.
    fileprivate init(_ text: String, separator: UInt8?) {
        let number: CellNumber = CellNumber(text.trimmed)
        let hasPlainPoint: Bool = !text.contains(",") && (separator == nil || separator == UInt8(ascii: ","))
        guard let point = number.withPoint, let comma = number.withComma, point != comma, !hasPlainPoint else {
            self.init(text: text, value: (number.withPoint ?? number.withComma).map(DataValue.number) ?? .string(text))
            return
        }
        self.init(
            text: text, value: .string(text),
            doubt: "its mark could be decimal or could group thousands, so write it as 1234 or 1.2340")
    }

    fileprivate init(_ value: DataValue) { self.init(text: value.text, value: value) }

    /// Whether it is a JSON number that may have lost digits, as a long id does.
    package var isRounded: Bool {
        if case .number(let number) = value { abs(number) >= 0x1p53 && text == value.text } else { false }
    }
}

extension DataValue {
    fileprivate var text: String {
        switch self {
        case .null, .list, .record: ""
        case .bool(let flag): String(flag)
        case .number(let number):
            abs(number) < 1e18 && number == number.rounded() ? String(Int(number)) : String(number)
        case .string(let text): text
        }
    }
}

extension DataText {
    /// The offsets are in order.
    fileprivate func lines(at offsets: [Int]) -> [Int] {
        var (start, line): (Int, Int) = (0, 1)
        return offsets.map { (offset: Int) in
            line += bytes[start..<offset].count { $0 == 10 }
            start = offset
            return line
        }
    }
}
