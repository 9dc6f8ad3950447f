import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    /// Ranges have all of these, and strings have them as lists of characters.
    static var lists: [Builtin] {
        [
            Builtin(
                .property(of: [.list, .range, .string, .record]), "count",
                "How many items, characters or fields there are.", example: "[4, 5, 6].count"
            ) { call in
                if let text = call[0].value.string {
                    try call.machine.spend(text.utf8.count / 2)
                    return Value(count: text.count)
                }
                return Value(
                    count: call[0].value.kind == .record ? call[0].value.count : try call.items(0, cost: 0).count)
            },
            Builtin(
                .property(of: [.list, .range, .string, .record]), "isEmpty", "Whether the count is 0.",
                example: "[].isEmpty"
            ) { call in
                Value(call[0].value.kind == .range ? try call.items(0, cost: 0).isEmpty : call[0].value.count == 0)
            },
            Builtin(
                .property(of: [.list, .range, .string]), "first", "The first item, or nil.", example: "[4, 5, 6].first"
            ) { try $0.items(0, cost: 0).first ?? .nothing },
            Builtin(
                .property(of: [.list, .range, .string]), "last", "The last item, or nil.", example: "[4, 5, 6].last"
            ) { try $0.items(0, cost: 0).last ?? .nothing },
            Builtin(
                .modifier, "append(item)",
                "Adds an item to the end of a list in a `var`. It is a statement of its own.",
                example: "var sizes = [1, 2]\nsizes.append(3)\nsizes"
            ) { _ in
                throw Fault(
                    "'append' changes a 'var', so it must be a statement of its own",
                    hint: "for a longer copy, write list + [item]")
            },
            Builtin(
                .modifier, "contains(item)",
                "Whether a list holds an item, a range a number, a string some text, or a record a field of this name.",
                example: "[4, 5, 6].contains(5)"
            ) { call in
                let (whole, item): (Value, Value) = (call[0].value, call[1].value)
                if let range = whole.range { return Value(range.contains(item)) }
                if whole.kind == .string {
                    return Value(try call[1].string().isEmpty || call.pieces(of: 0, between: 1).count > 1)
                }
                if whole.kind == .record {
                    return Value(try item.kind == .string && call.machine.position(of: item, in: whole) != nil)
                }
                return Value(try call.items(0).contains { try call.machine.areEqual($0, item) })
            },
            Builtin(
                .modifier, "firstIndex(of)", "The index of the first item that equals this one, or nil.",
                example: "[4, 5, 6].firstIndex(of: 6)"
            ) { call in
                try call.items(0).firstIndex { try call.machine.areEqual($0, call[1].value) }.map { Value(count: $0) }
                    ?? .nothing
            },
            Builtin(
                .modifier, "reversed()", "The items or characters from last to first.", example: "(1...3).reversed()"
            ) { call in
                try call.selection(call.items(0).reversed())
            },
            Builtin(.modifier, "prefix(count)", "At most so many from the start.", example: "[4, 5, 6].prefix(2)") {
                call in
                try call.selection(call.items(0, cost: 0).prefix(call[1].whole()))
            },
            Builtin(.modifier, "suffix(count)", "At most so many from the end.", example: "[4, 5, 6].suffix(2)") {
                call in
                try call.selection(call.items(0, cost: 0).suffix(call[1].whole()))
            },
            Builtin(.modifier, "dropFirst(count: 1)", "All but so many at the start.", example: "[4, 5, 6].dropFirst()")
            { call in
                try call.selection(call.items(0, cost: 0).dropFirst(call[1].whole()))
            },
            Builtin(.modifier, "dropLast(count: 1)", "All but so many at the end.", example: "[4, 5, 6].dropLast()") {
                call in
                try call.selection(call.items(0, cost: 0).dropLast(call[1].whole()))
            },
            Builtin(
                .modifier, "enumerated()", "A list of [index, item] pairs.",
                example: #"for (i, name) in ["a", "b"].enumerated() { print(i, name) }"#
            ) { call in
                let items: Items = try call.items(0)
                return try call.arena.list(count: items.count) { (index: Int) in
                    try call.arena.list(count: 2) { $0 == 0 ? Value(count: index) : items[index] }
                }
            },
            Builtin(
                .function, "zip(first, second)", "A list of pairs, as long as the shorter list.",
                example: #"zip(["a", "b"], [red, blue])"#
            ) { call in
                let lists: [Items] = [try call.items(0, cost: 0), try call.items(1, cost: 0)]
                return try call.arena.list(count: min(lists[0].count, lists[1].count)) { (index: Int) in
                    try call.arena.list(count: 2) { lists[$0][index] }
                }
            },
            Builtin(
                .modifier, #"joined(separator: "")"#, "The items as one string.",
                example: #"[1, 2, 3].joined(separator: ", ")"#
            ) { call in
                try call.joined(call.items(0), separator: call[1].string())
            },
            Builtin(
                .modifier, "sum()", "The total of numbers, angles or points. It is 0 for no items.",
                example: "(1...100).sum()"
            ) { call in
                let items: Items = try call.items(0)
                guard let first = items.first else { return Value(0) }
                guard first.isScalar || first.kind == .point else {
                    throw call[0].part(first).mustBe("made of numbers, angles or points")
                }
                return try items.dropFirst().reduce(first) { try call.machine.apply(.add, $0, $1) }
            },
            Builtin(.modifier, "min()", "The smallest item, or nil.", example: "[4, 2, 6].min()") {
                try $0.machine.extreme(of: $0.items(0), isLargest: false)
            },
            Builtin(.modifier, "max()", "The largest item, or nil.", example: "[4, 2, 6].max()") {
                try $0.machine.extreme(of: $0.items(0), isLargest: true)
            },
        ]
    }

    static var records: [Builtin] {
        [
            Builtin(
                .property(of: [.record]), "keys", "The names of a record's fields, in order.",
                example: "[a: 1, b: 2].keys"
            ) { call in
                try call.selection(call.fields().names)
            },
            Builtin(
                .property(of: [.record]), "values", "The values of a record's fields, in order.",
                example: "[a: 1, b: 2].values"
            ) { call in
                try call.selection(call.fields().values)
            },
            Builtin(
                .modifier, "get(name, default?)", "A record's field, or the default if it has none of that name.",
                example: #"[a: 1].get("b", default: 0)"#
            ) { call in
                let values: Items = try call.fields().values
                guard call[1].value.kind == .string else { throw call[1].mustBe("a string") }
                return try call.machine.position(of: call[1].value, in: call[0].value).map { values[$0] }
                    ?? call[2].value
            },
        ]
    }
}

extension Call {
    /// Some items of the value before the dot: a string if that is one, and otherwise a list.
    func selection(_ items: some RandomAccessCollection<Value>) throws -> Value {
        if self[0].value.kind == .string { return try joined(items, separator: "") }
        var list: Value = try arena.emptyList(capacity: items.count)
        try machine.spend(items.count / 4)
        for item in items { try arena.append(item, to: &list) }
        return list
    }

    fileprivate func fields() throws -> (names: Items, values: Items) {
        guard let record = self[0].value.record else { throw self[0].mustBe("a record") }
        return record
    }
}
