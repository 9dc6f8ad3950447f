import ShapeData

/// For messages from another program. What is missing or of another type reads as nil.
extension DataValue {
    package subscript(name: String) -> DataValue {
        guard case .record(let fields) = self else { return .null }
        return fields.first { $0.name == name }?.value ?? .null
    }

    package var string: String? { if case .string(let text) = self { text } else { nil } }
    package var number: Double? { if case .number(let number) = self { number } else { nil } }
    package var count: Int? { number.flatMap { $0 >= 0 ? Int(exactly: $0) : nil } }
    package var isTrue: Bool { self == .bool(true) }
    package var items: [DataValue] { if case .list(let items) = self { items } else { [] } }
}
