import ShapeSyntax
import ShapeSystem

extension Value {
    package var record: (names: Items, values: Items)? {
        guard kind == .record else { return nil }
        return (Items(first: fieldNames.firstItem, count: count), Items(first: firstItem, count: count))
    }

    /// Of a record.
    fileprivate var fieldNames: Value {
        Value(.list, address: listHeader.pointee.companion.unsafelyUnwrapped, count: count)
    }
}

/// A list of distinct strings, which many records may share.
package struct FieldNames: BitwiseCopyable {
    fileprivate let list: Value
}

extension Arena {
    package func fieldNames(count: Int, _ name: (Int) throws -> Value) throws -> FieldNames {
        let names: Value = try list(count: count, name)
        if count >= FieldIndex.fewestNames { _ = try FieldIndex(building: names, in: self) }
        return FieldNames(list: names)
    }

    package func record(names: FieldNames, _ value: (Int) throws -> Value) throws -> Value {
        let values: Value = try list(count: names.list.count, value)
        values.listHeader.pointee.companion = names.list.address
        return Value(.record, address: values.address, count: names.list.count)
    }

    /// The record is owned, and has no field of this name.
    func addField(_ name: Value, _ value: Value, to record: inout Value) throws {
        var names: Value = record.fieldNames
        try append(name, to: &names)
        if let index = FieldIndex(of: names) {
            index.add(names.count - 1, of: names)
        } else if names.count >= FieldIndex.fewestNames {
            _ = try FieldIndex(building: names, in: self)
        }
        try append(value, to: &record)
        record.listHeader.pointee.companion = names.address
    }
}

extension Machine {
    /// Where a record keeps the field of this name.
    @inline(__always) package func position(of name: Value, in record: Value) throws -> Int? {
        // The names in a script are interned, so their addresses usually settle it.
        let names: UnsafeMutablePointer<Value> = record.fieldNames.firstItem
        for index in 0..<min(record.count, FieldIndex.fewestNames - 1)
        where names[index].word == name.word && names[index].count == name.count {
            return index
        }
        return try search(for: name, among: record.fieldNames)
    }

    private func search(for name: Value, among names: Value) throws -> Int? {
        if let index = FieldIndex(of: names) {
            try spend(Cost.comparingFieldNames(bytes: name.count))
            return index.position(of: name, in: names)
        }
        return try (0..<names.count).first { (index: Int) in
            try spend(Cost.comparingFieldNames(bytes: name.count + names.firstItem[index].count))
            return name.isSameString(as: names.firstItem[index])
        }
    }

    func missingField(_ name: String, in record: Value) -> Fault {
        let names: [String] = record.record?.names.compactMap(\.string) ?? []
        return Fault(
            "this record has no field '\(name.prefix(60))'",
            hint: names.isEmpty ? "it is empty" : Spelling.choices(for: name, among: names))
    }
}
