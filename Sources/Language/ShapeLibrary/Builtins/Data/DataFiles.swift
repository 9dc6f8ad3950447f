import ShapeData
import ShapeInterpreter
import ShapeStrings
import ShapeSyntax
import ShapeSystem

extension Library {
    static var dataFiles: [Builtin] {
        [
            Builtin(
                .function, "csv",
                "A CSV file as a list of records. Number columns become numbers, and an empty cell is nil. `header` is the header's line number, or false if there is none. `types: .auto` also reads amounts, percentages, dates and booleans. A record there gives columns `.auto`, `.number`, `.string`, `.boolean`, `.date` or a date's pattern.",
                example: #"csv("data/rainfall.csv")[0]"#
            ) { parameters in
                let path = parameters.add("path", .file)
                let separator = parameters.add("separator", .character.optional)
                let decimal = parameters.add("decimal", .character.optional)
                let header = parameters.addTrailing("header", .whole(atLeast: 1).or(.boolean).optional)
                let types = parameters.add("types", .columnTypes.optional)
                return { call in
                    var options: CSVOptions = try CSVOptions(
                        separator: call[separator], decimal: call[decimal], types: call[types])
                    switch try call[header] {
                    case .first(let line): options.header = .line(line)
                    case .second(let isPresent): options.header = isPresent ? .line(1) : .absent
                    case nil: break
                    }
                    let table: CSVTable = try call.loadData(call[path], reading: options) { (bytes: [UInt8]) in
                        let table: CSVTable = try CSV.parse(bytes, options: options, memoryLimit: call.arena.limit)
                        return DataFile(content: table, notes: table.notes, size: bytes.count, memory: table.memory)
                    }
                    let names: FieldNames = try call.arena.fieldNames(count: table.columns.count) {
                        try call.arena.value(table.columns[$0])
                    }
                    return try call.arena.list(count: table.rowCount) { (row: Int) in
                        try call.arena.record(names: names) { try call.value(of: table[row, $0]) }
                    }
                }
            },
            Builtin(
                .function, "json", "A JSON file as lists, records and plain values.",
                example: #"json("data/budget.json")"#
            ) { parameters in
                let path = parameters.addTrailing("path", .file)
                return { call in
                    let data: DataValue = try call.loadData(call[path], reading: "json") { (bytes: [UInt8]) in
                        let data: DataValue = try JSON.parse(bytes, memoryLimit: call.arena.limit)
                        let notes: [DataNote] = try DecodedText(bytes: bytes).strayByte.map { [DataNote($0)] } ?? []
                        // Each byte of text becomes several of values.
                        return DataFile(content: data, notes: notes, size: bytes.count, memory: 8 * bytes.count)
                    }
                    return try call.value(of: data)
                }
            },
        ]
    }
}

private struct DataFile<Content: Sendable>: Sendable {
    let content: Content
    let notes: [DataNote]
    /// The bytes of the file, and those that its content holds.
    let size: Int
    let memory: Int
}

extension Call {
    fileprivate func loadData<Content: Sendable>(
        _ path: Argument, reading: some Hashable, _ parse: ([UInt8]) throws -> DataFile<Content>
    ) throws -> Content {
        let name: String = try path.string()
        let file: DataFile<Content> = try stage.files.load(path, reading: reading, in: self) { (bytes: [UInt8]) in
            do {
                let file: DataFile<Content> = try parse(bytes)
                return (file, file.memory)
            } catch let error as DataError {
                throw Fault("\(name):\(error.line):\(error.column): \(error.message)", hint: error.hint)
            }
        }
        // Paid whether or not it was cached, so that every frame and worker counts alike.
        try machine.spend(file.size / Cost.dataBytesPerStep)
        for remark in file.notes { note("\(name):\(remark.line): \(remark.message)", hint: remark.hint) }
        return file.content
    }

    fileprivate func value(of data: DataValue) throws -> Value {
        try machine.spend(Cost.dataValue)
        switch data {
        case .null: return .nothing
        case .bool(let flag): return Value(flag)
        case .number(let number): return Value(number)
        case .string(let text): return try arena.value(text)
        case .list(let items): return try arena.list(count: items.count) { try value(of: items[$0]) }
        case .record(let fields):
            return try arena.record(names: arena.fieldNames(count: fields.count) { try arena.value(fields[$0].name) }) {
                try value(of: fields[$0].value)
            }
        }
    }
}
