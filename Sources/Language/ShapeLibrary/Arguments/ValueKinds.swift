import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension ParameterKind where Self == BooleanKind {
    static var boolean: Self { Self() }
}

struct BooleanKind: DistinctKind {
    var type: ParameterType { ParameterType("`true`", "`false`") }

    func matches(_ value: Value) -> Bool { value.kind == .boolean }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Bool {
        guard let flag = argument.value.boolean else { throw argument.mustBe("true or false") }
        return flag
    }
}

extension ParameterKind where Self == RangeKind {
    static var range: Self { Self() }
}

struct RangeKind: ParameterKind {
    var type: ParameterType { ParameterType("a range") }

    func read(_ argument: Argument, in call: Call) throws -> Interval {
        guard let range = argument.value.range else { throw argument.mustBe("a range", hint: "write a range as 0...1") }
        return range
    }
}

extension ParameterKind where Self == BlockKind {
    static var block: Self { Self() }
}

struct BlockKind: DistinctKind {
    var type: ParameterType { ParameterType("a block") }

    func matches(_ value: Value) -> Bool { value.isFunction }

    func read(_ argument: Argument, in call: Call) throws -> Value {
        guard argument.value.isFunction else {
            throw argument.mustBe("a block", hint: "write it in braces after the call: { … }")
        }
        return argument.value
    }
}

extension ParameterKind where Self == ItemsKind {
    /// Looking at each one is paid for when they are read.
    static var items: Self { Self(stepsForEach: Cost.item) }
    /// For a body that looks at only a few, or pays as it goes.
    static var unpaidItems: Self { Self(stepsForEach: 0) }
}

struct ItemsKind: ParameterKind {
    let stepsForEach: Int

    var type: ParameterType { ParameterType("a list", "a range", "a string") }

    func read(_ argument: Argument, in call: Call) throws -> Items {
        guard let items = try call.machine.items(of: argument.value) else { throw argument.mustBe("a list") }
        try call.machine.spend(min(items.count, 1 << 48) * stepsForEach)
        return items
    }
}

extension ParameterKind where Self == RecordKind {
    static var record: Self { Self() }
}

struct RecordKind: ParameterKind {
    var type: ParameterType { ParameterType("a record") }

    func read(_ argument: Argument, in call: Call) throws -> (names: Items, values: Items) {
        guard let record = argument.value.record else { throw argument.mustBe("a record") }
        return record
    }
}

extension ParameterKind where Self == CollectionKind {
    static var collection: Self { Self() }
}

struct CollectionKind: ParameterKind {
    var type: ParameterType { ParameterType("a list", "a range", "a string", "a record") }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Value {
        let kind: Value.Kind = argument.value.kind
        guard kind == .list || kind == .range || kind == .string || kind == .record else {
            throw argument.mustBe("a list")
        }
        return argument.value
    }
}

extension Call {
    /// The keys or the segments that a block makes, or that a list holds.
    func gather<Item>(_ argument: Argument, of form: String, _ read: (Value) -> Item?) throws -> [Item] {
        let all: Value =
            argument.value.kind == .list ? argument.value : try gather(BlockKind().read(argument, in: self))
        var items: [Item] = []
        try machine.forEachItem(in: all) { (value: Value) in
            guard let item = read(value) else {
                throw Fault(
                    "this block may hold only \(form), but it gives \(value.brief)",
                    at: LibraryHost.origin(of: value) ?? argument.span)
            }
            try arena.charge(2 * MemoryLayout<Item>.stride)
            items.append(item)
        }
        return items
    }
}
