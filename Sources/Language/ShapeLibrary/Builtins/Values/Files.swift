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
                .function, "image",
                "A PNG or JPEG picture that takes the whole box. `.cover` crops it, and `.stretch` distorts it.",
                example: #"image("pictures/dunes.png", fit: .cover).frame(160, 160).clip(circle())"#
            ) { parameters in
                let path = parameters.add("path", .file)
                let fit = parameters.addTrailing("fit", .choice(ImageFit.self), default: ".contain")
                return { call in
                    let fitting: ImageFit = try call[fit]
                    return Value(try call.make.image(call.loadBitmap(call[path]), fit: fitting))
                }
            },
            Builtin(
                .function, "csv",
                "A CSV file as a list of records. Number columns become numbers, and an empty cell is nil. `header` is the header's line number, or false if there is none.",
                example: #"csv("data/rainfall.csv")[0]"#
            ) { parameters in
                let path = parameters.add("path", .file)
                let separator = parameters.add("separator", .character.optional)
                let decimal = parameters.add("decimal", .character.optional)
                let header = parameters.addTrailing("header", .whole(atLeast: 1).or(.boolean).optional)
                return { call in
                    var options: CSVOptions = try CSVOptions(separator: call[separator], decimal: call[decimal])
                    switch try call[header] {
                    case .first(let line): options.header = .line(line)
                    case .second(let isPresent): options.header = isPresent ? .line(1) : .absent
                    case nil: break
                    }
                    let table: CSVTable = try call.loadData(call[path], reading: options) {
                        try CSV.parse($0, options: options, memoryLimit: call.arena.limit)
                    }
                    let names: FieldNames = try call.arena.fieldNames(count: table.columns.count) {
                        try call.arena.value(table.columns[$0])
                    }
                    return try call.arena.list(count: table.rows.count) { (row: Int) in
                        try call.arena.record(names: names) { try call.value(of: table.rows[row][$0]) }
                    }
                }
            },
            Builtin(
                .function, "json", "A JSON file as lists, records and plain values.",
                example: #"json("data/budget.json")"#
            ) { parameters in
                let path = parameters.addTrailing("path", .file)
                return { call in
                    let data: DataValue = try call.loadData(call[path], reading: "json") {
                        try JSON.parse($0, memoryLimit: call.arena.limit)
                    }
                    return try call.value(of: data)
                }
            },
        ]
    }
}

extension Bitmap {
    fileprivate var memory: Int { levels.reduce(encoded.count) { $0 + $1.pixels.count } }
}

extension Call {
    fileprivate func loadBitmap(_ path: Argument) throws -> Kept<Bitmap> {
        let bitmap: Bitmap = try stage.files.load(path, reading: "image", in: self) { (bytes: [UInt8]) in
            let name: String = try path.string()
            do throws(ImageError) {
                let bitmap: Bitmap = try Bitmap(file: bytes, memoryLimit: arena.limit)
                return (bitmap, bitmap.memory)
            } catch {
                throw Fault("cannot read \(name.source): \(error.message)")
            }
        }
        let isNew: Bool = stage.bitmaps.insert(ObjectIdentifier(bitmap)).inserted
        return try arena.keep(bitmap, bytes: isNew ? bitmap.memory : 0)
    }

    fileprivate func loadData<Content: Sendable>(
        _ path: Argument, reading: some Hashable, _ parse: ([UInt8]) throws -> Content
    ) throws -> Content {
        let loaded: (content: Content, size: Int) = try stage.files.load(path, reading: reading, in: self) {
            (bytes: [UInt8]) in
            do {
                // Each byte of text becomes several of values.
                return ((try parse(bytes), bytes.count), 8 * bytes.count)
            } catch let error as DataError {
                throw Fault("\(try path.string()):\(error.line):\(error.column): \(error.message)", hint: error.hint)
            }
        }
        // Paid whether or not it was cached, so that every frame and worker counts alike.
        try machine.spend(loaded.size / Cost.dataBytesPerStep)
        return loaded.content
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
