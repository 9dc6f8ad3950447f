import ShapeStrings

/// The rows of a CSV file or of a JSON list, each as it is written, and each good or bad by itself.
package struct Rows: Sendable {
    package struct Cell: Sendable {
        package let text: String
        package let value: DataValue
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
        let layout: CSVLayout = try CSVLayout(grid, header: nil, blanksBadRows: true)
        // Where the numbers are in doubt the cells stay text, and only the rows that need a number fail.
        var typing: CSVTyping? = try? CSVTyping(layout, separator: separator, options: CSVOptions())
        let values: [[CSVValue]]? = try? typing?.values()
        columns = layout.columns.map(\.name)
        notes = (text.strayByte.map { [DataNote($0)] } ?? []) + layout.notes
        let lines: [Int] = text.lines(at: layout.rows.map { grid.cell($0, 0).offset })
        for (index, row) in layout.rows.enumerated() {
            var cells: [String: Cell] = [:]
            for (place, column) in layout.columns.enumerated() {
                let written: String = layout.grid.cell(row, column.index).text
                let value: DataValue =
                    if case .number(let number)? = values?[place][index] { .number(number) } else { .string(written) }
                cells[column.name] = Cell(text: written, value: value)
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
                            uniqueKeysWithValues: fields.map { ($0.name, Cell(text: $0.value.text, value: $0.value)) }))
                ))
        }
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
