import ShapeSyntax
import ShapeSystem

extension Value {
    package var record: (names: Items, values: Items)? {
        guard kind == .record else { return nil }
        return (Items(first: fieldNames.firstItem, count: count), Items(first: firstItem, count: count))
    }

    /// Of a record.
    var fieldNames: Value {
        Value(.list, address: listHeader.pointee.companion.unsafelyUnwrapped, count: count)
    }
}

/// A list of distinct keys, which many records may share.
package struct FieldNames: BitwiseCopyable {
    let list: Value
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
    /// A new record, which `fill` gives its fields with `set`.
    package func buildingRecord(_ fill: (inout Value) throws -> Void) throws -> Value {
        var record: Value = try arena.record(names: arena.fieldNames(count: 0) { _ in .nothing }) { _ in .nothing }
        try fill(&record)
        record.disown()
        return record
    }

    /// `change` gets nil for a field that is new.
    package func set(_ key: Value, in record: inout Value, _ change: (Value?) throws -> Value) throws {
        record = try withUnsafePointer(to: key) {
            try updating(record, at: UnsafeBufferPointer(start: $0, count: 1), change)
        }
    }

    /// Gives the field's value, or nil if there is none. The other fields keep their order.
    package func removeField(_ name: Value, from record: inout Value) throws -> Value {
        guard let position = try position(of: name, in: record) else { return .nothing }
        try own(&record)
        var names: Value = record.fieldNames
        if !names.listHeader.pointee.isOwned {
            names = try arena.fieldNames(count: names.count) { names.firstItem[$0] }.list
            try spend(Cost.indexing(names: names.count))
            names.listHeader.pointee.isOwned = true
            record.listHeader.pointee.companion = names.address
        }
        if let index = FieldIndex(of: names) {
            try spend(Cost.copying(items: index.size))
            index.remove(position, of: names)
        }
        _ = try remove(at: position, from: &names)
        return try remove(at: position, from: &record)
    }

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
            try spend(Cost.comparingFieldNames(bytes: name.keyBytes))
            return index.position(of: name, in: names)
        }
        return try (0..<names.count).first { (index: Int) in
            try spend(Cost.comparingFieldNames(bytes: name.keyBytes + names.firstItem[index].keyBytes))
            return name.isSameKey(as: names.firstItem[index])
        }
    }

    func missingField(_ key: Value, in record: Value) -> Fault {
        guard let name = key.string else {
            return Fault(
                "this record has no key \(key.keySource)", hint: "give it a default with ??, or check it with 'if let'")
        }
        let names: [String] = record.record?.names.map { $0.string ?? $0.keySource } ?? []
        return Fault(
            "this record has no field '\(name.prefix(60))'",
            hint: names.isEmpty ? "it is empty" : Spelling.choices(for: name, among: names))
    }
}
