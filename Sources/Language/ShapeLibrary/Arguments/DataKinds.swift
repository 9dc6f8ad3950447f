import ShapeData
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension ParameterKind where Self == ColumnTypesKind {
    static var columnTypes: Self { Self() }
}

struct ColumnTypesKind: ParameterKind {
    private static let named: [(name: String, type: CSVOptions.ColumnType)] = [
        ("auto", .auto), ("number", .number), ("string", .string), ("boolean", .boolean), ("date", .date),
    ]

    var type: ParameterType { ParameterType("`.auto`", "a record of columns' types", symbols: ["auto"]) }

    func read(_ argument: Argument, in call: Call) throws -> CSVOptions.Types {
        if argument.value.symbol == "auto" { return .auto }
        guard let record = argument.value.record else {
            throw argument.mustBe(oneOf: ["auto"], or: ["a record such as [zip: .string]"])
        }
        var types: [String: CSVOptions.ColumnType] = [:]
        for (name, type) in zip(record.names, record.values) {
            types[try ScannedStringKind().read(argument.part(name), in: call)] = try column(
                argument.part(type), in: call)
        }
        return .columns(types)
    }

    private func column(_ part: Argument, in call: Call) throws -> CSVOptions.ColumnType {
        if part.value.string?.contains("%") == true {
            return .pattern(try DatePatternKind(isForReading: true).read(part, in: call))
        }
        guard let known = Self.named.first(where: { $0.name == part.value.symbol }) else {
            throw part.mustBe(oneOf: Self.named.map(\.name), or: [#"a date's pattern such as "%d.%m.%Y""#])
        }
        return known.type
    }
}

extension ParameterKind where Self == DatePatternKind {
    static var readingPattern: Self { Self(isForReading: true) }
    static var writingPattern: Self { Self(isForReading: false) }
}

struct DatePatternKind: ParameterKind {
    /// A pattern is run for every cell of a column.
    private static var longest: Int { 1000 }

    let isForReading: Bool

    var type: ParameterType { ParameterType("a pattern as for `\(isForReading ? "strptime" : "strftime")`") }

    func read(_ argument: Argument, in call: Call) throws -> DatePattern {
        let source: String = try argument.string()
        guard source.utf8.count <= Self.longest else { throw argument.mustBe("at most \(Self.longest) bytes long") }
        guard source.contains("%") else {
            throw argument.mustBe("a pattern with % codes", hint: #"write "%d %b %Y" for dd MMM yyyy"#)
        }
        try call.machine.spend(source.utf8.count * Cost.datePatternByte)
        do throws(DatePattern.Unsupported) {
            return try DatePattern(source, for: isForReading ? .reading : .writing)
        } catch {
            throw Fault(error.message, at: argument.span, hint: error.hint)
        }
    }
}

extension ParameterKind where Self == DateKind {
    static var date: Self { Self() }
}

struct DateKind: ParameterKind {
    var type: ParameterType { ParameterType("a date, in seconds since 1970") }

    func read(_ argument: Argument, in call: Call) throws -> Double {
        guard argument.value.isNumber else {
            let isText: Bool = argument.value.kind == .string
            throw argument.mustBe("a date", hint: isText ? "read it with date(…), or with csv(…, types: .auto)" : nil)
        }
        guard Dates.range.contains(argument.value.number) else {
            throw argument.mustBe("a date in the years 1 to 9999", hint: "a date counts seconds, not milliseconds")
        }
        return argument.value.number
    }
}
