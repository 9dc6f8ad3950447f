import ShapeSyntax
import ShapeSystem

extension Value {
    package var record: (names: Items, values: Items)? {
        guard kind == .record else { return nil }
        return (Items(first: listHeader.pointee.names.firstItem, count: count), Items(first: firstItem, count: count))
    }
}

extension Arena {
    /// `names` is a list of distinct strings, which many records may share.
    package func record(names: Value, _ value: (Int) throws -> Value) throws -> Value {
        let values: Value = try list(count: names.count, value)
        values.listHeader.pointee.names = names
        return Value(.record, address: values.address, count: names.count)
    }
}

extension Machine {
    /// Where a record keeps the field of this name.
    @inline(__always) package func position(of name: Value, in record: Value) throws -> Int? {
        // The names in a script are interned, so their addresses usually settle it.
        let names: UnsafeMutablePointer<Value> = record.listHeader.pointee.names.firstItem
        for index in 0..<min(record.count, 16) where names[index].word == name.word && names[index].count == name.count
        {
            return index
        }
        return try search(for: name, in: record)
    }

    private func search(for name: Value, in record: Value) throws -> Int? {
        let names: UnsafeMutablePointer<Value> = record.listHeader.pointee.names.firstItem
        return try (0..<record.count).first { (index: Int) in
            try spend(Cost.comparingFieldNames(bytes: name.count + names[index].count))
            return name.isSameString(as: names[index])
        }
    }

    func missingField(_ name: String, in record: Value) -> Fault {
        let names: [String] = record.record?.names.compactMap(\.string) ?? []
        return Fault(
            "this record has no field '\(name.prefix(60))'",
            hint: names.isEmpty ? "it is empty" : Spelling.choices(for: name, among: names))
    }
}
