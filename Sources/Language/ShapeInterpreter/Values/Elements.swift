import ShapeGeometry
import ShapeSyntax
import ShapeSystem

extension Machine {
    /// `container[key]`.
    func element(of container: Value, at key: Value) throws -> Value {
        if let record = container.record { return record.values[try field(key, of: container)] }
        guard let items = try items(of: container) else { throw notIndexable(container) }
        return items[try index(key, count: items.count, of: container)]
    }

    /// `container[range]`. It may share the storage of a list or a string.
    func part(of container: Value, in range: Interval) throws -> Value {
        guard let items = try items(of: container) else { throw notIndexable(container) }
        for end in [range.low, range.high] where end != end.rounded(.down) || range.isOfAngles {
            throw Fault("the ends of this range must be whole numbers", hint: "round them with floor(…)")
        }
        let end: Double = range.high + (range.isClosed ? 1 : 0)
        guard range.low >= 0, range.low <= end, end <= Double(items.count) else {
            throw Fault(
                "the range \(range.low.source)..<\(end.source) does not lie in \(container.kind.noun) of \(Spelling.count(items.count, "item"))",
                hint: ".dropFirst(n) and .prefix(n) take as much as there is")
        }
        let indexes: Range<Int> = Int(range.low)..<Int(end)
        if container.kind == .string { return try substring(of: container, items, indexes) }
        if let shared = try slice(of: container, indexes) { return shared }
        try spend(Cost.copying(items: indexes.count))
        return try arena.list(count: indexes.count) { items[indexes.lowerBound + $0] }
    }

    /// Gives `container` with the part that `keys` lead to changed. A record gains a last key that it lacks, and
    /// `change` then gets nil.
    func updating(_ container: Value, at keys: UnsafeBufferPointer<Value>, _ change: (Value?) throws -> Value) throws
        -> Value
    {
        guard let key = keys.first else { return try change(container) }
        let rest: UnsafeBufferPointer<Value> = UnsafeBufferPointer(rebasing: keys.dropFirst())
        if let point = container.point, rest.isEmpty { return try updating(point, at: key, change) }
        guard container.isContainer else {
            throw Fault("the parts of \(container.kind.noun) cannot be changed", hint: "make a new one").respelling(
                container, as: .point)
        }
        var result: Value = container
        try own(&result)
        if result.kind == .record, rest.isEmpty, key.isKey, try position(of: key, in: result) == nil {
            try arena.addField(key, change(nil), to: &result)
            return result
        }
        let slot: Int =
            result.kind == .list ? try index(key, count: result.count, of: result) : try field(key, of: result)
        let item: Value = try updating(result.firstItem[slot], at: rest, change)
        try arena.deepen(result, toHold: item)
        result.firstItem[slot] = item
        return result
    }

    private func updating(_ point: Point, at key: Value, _ change: (Value?) throws -> Value) throws -> Value {
        let isX: Bool = key.string == "x"
        guard isX || key.string == "y" else { throw Fault("only the 'x' and 'y' of a point can be changed") }
        let part: Value = try change(Value(isX ? point.x : point.y))
        guard part.isNumber else { throw Fault("the parts of a point must be numbers, but this is \(part.brief)") }
        return try arena.value(isX ? Point(part.number, point.y) : Point(point.x, part.number))
    }

    private func field(_ key: Value, of record: Value) throws -> Int {
        guard key.isKey else { throw Fault("a record's key must be \(Value.keyKinds), but this is \(key.brief)") }
        guard let position = try position(of: key, in: record) else { throw missingField(key, in: record) }
        return position
    }

    package func index(_ key: Value, count: Int, of container: Value) throws -> Int {
        guard key.isNumber else {
            throw Fault(
                "an index must be a number, but this is \(key.brief)",
                hint: key.kind == .range ? "a part of a list can be read, but not changed as one" : nil)
        }
        guard key.number == key.number.rounded(.down) else { throw Problems.notWhole("an index", key.number) }
        guard key.number >= 0, key.number < Double(count) else {
            throw Fault(
                "index \(key.number.source) is out of range for \(container.kind.noun) of \(Spelling.count(count, "item"))",
                hint: count == 0 ? nil : "indexes run from 0 to \(count - 1); 'i % list.count' wraps around")
        }
        return Int(key.number)
    }

    private func notIndexable(_ value: Value) -> Fault {
        Fault("\(value.kind.noun) has no items to index", hint: value.kind == .point ? "use .x and .y" : nil)
    }
}

extension Double {
    /// Nil unless it is whole and in range. `Int(exactly:)` would call the C library.
    @inline(__always) func asIndex(below count: Int) -> Int? {
        guard self >= 0, self < Double(count), case let index = Int(self), Double(index) == self else { return nil }
        return index
    }
}
