import ShapeCodecs
import ShapeData
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Library {
    static var files: [Builtin] {
        [
            Builtin(
                .function, "image(path, fit: .contain)",
                "A PNG or JPEG picture that takes the whole box. `.cover` crops it, and `.stretch` distorts it.",
                example: #"image("pictures/dunes.png", fit: .cover).frame(160, 160).clip(circle())"#, body: makeImage),
            Builtin(
                .function, "csv(path, separator?, decimal?, header?)",
                "A CSV file as a list of records. Number columns become numbers, and an empty cell is nil. `header` is the header's line number, or false if there is none.",
                example: #"csv("data/rainfall.csv")[0]"#, body: readCSV),
            Builtin(
                .function, "json(path)", "A JSON file as lists, records and plain values.",
                example: #"json("data/budget.json")"#
            ) { call in
                try call.value(of: call.loadData(reading: "json") { try JSON.parse($0, memoryLimit: call.arena.limit) })
            },
        ]
    }

    private static func makeImage(_ call: Call) throws -> Value {
        let fit: ImageFit = try Symbols.fits.read(call[1])
        let bitmap: Bitmap = try call.stage.files.load(call[0], reading: "image", in: call) { (bytes: [UInt8]) in
            let name: String = try call[0].string()
            do throws(ImageError) {
                let bitmap: Bitmap = try Bitmap(file: bytes, memoryLimit: call.arena.limit)
                return (bitmap, bitmap.memory)
            } catch {
                throw Fault("cannot read \(name.source): \(error.message)")
            }
        }
        let isNew: Bool = call.stage.bitmaps.insert(ObjectIdentifier(bitmap)).inserted
        return Value(try call.make.image(call.arena.keep(bitmap, bytes: isNew ? bitmap.memory : 0), fit: fit))
    }

    private static func readCSV(_ call: Call) throws -> Value {
        func character(_ argument: Argument) throws -> Character? {
            guard !argument.isNil else { return nil }
            guard let text = argument.value.string, text.count == 1 else {
                throw argument.mustBe(#"one character, such as ";""#)
            }
            return text.first
        }
        var options: CSVOptions = CSVOptions(separator: try character(call[1]), decimal: try character(call[2]))
        if !call[3].isNil {
            options.header =
                try call[3].value.boolean.map { $0 ? .line(1) : .absent } ?? .line(call[3].whole(atLeast: 1))
        }
        let table: CSVTable = try call.loadData(reading: options) {
            try CSV.parse($0, options: options, memoryLimit: call.arena.limit)
        }
        let names: Value = try call.arena.list(table.columns.map { try call.arena.value($0) })
        return try call.arena.list(count: table.rows.count) { (row: Int) in
            try call.arena.record(names: names) { try call.value(of: table.rows[row][$0]) }
        }
    }
}

extension Bitmap {
    fileprivate var memory: Int { levels.reduce(encoded.count) { $0 + $1.pixels.count } }
}

extension Call {
    fileprivate func loadData<Content: Sendable>(reading: some Hashable, _ parse: ([UInt8]) throws -> Content) throws
        -> Content
    {
        let loaded: (content: Content, size: Int) = try stage.files.load(self[0], reading: reading, in: self) {
            (bytes: [UInt8]) in
            do {
                // Each byte of text becomes several of values.
                return ((try parse(bytes), bytes.count), 8 * bytes.count)
            } catch let error as DataError {
                throw Fault("\(try self[0].string()):\(error.line):\(error.column): \(error.message)", hint: error.hint)
            }
        }
        // Paid whether or not it was cached, so that every frame and worker counts alike.
        try machine.spend(loaded.size / 4)
        return loaded.content
    }

    fileprivate func value(of data: DataValue) throws -> Value {
        try machine.spend(1)
        switch data {
        case .null: return .nothing
        case .bool(let flag): return Value(flag)
        case .number(let number): return Value(number)
        case .string(let text): return try arena.value(text)
        case .list(let items): return try arena.list(count: items.count) { try value(of: items[$0]) }
        case .record(let fields):
            return try arena.record(names: arena.list(count: fields.count) { try arena.value(fields[$0].name) }) {
                try value(of: fields[$0].value)
            }
        }
    }
}
