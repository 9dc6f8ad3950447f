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
            ) { parameters in
                let collection = parameters.addReceiver(.collection)
                return { call in
                    let whole: Value = try call[collection]
                    if whole.kind == .string { return Value(count: try call.machine.characterCount(of: whole)) }
                    return Value(
                        count: whole.kind == .record ? whole.count : try call.read(collection, as: .unpaidItems).count)
                }
            },
            Builtin(
                .property(of: [.list, .range, .string, .record]), "isEmpty", "Whether the count is 0.",
                example: "[].isEmpty"
            ) { parameters in
                let collection = parameters.addReceiver(.collection)
                return { call in
                    let whole: Value = try call[collection]
                    return Value(
                        whole.kind == .range ? try call.read(collection, as: .unpaidItems).isEmpty : whole.count == 0)
                }
            },
            Builtin(
                .property(of: [.list, .range, .string]), "first", "The first item, or nil.", example: "[4, 5, 6].first"
            ) { parameters in
                let list = parameters.addReceiver(.unpaidItems)
                return { call in try call[list].first ?? .nothing }
            },
            Builtin(
                .property(of: [.list, .range, .string]), "last", "The last item, or nil.", example: "[4, 5, 6].last"
            ) { parameters in
                let list = parameters.addReceiver(.unpaidItems)
                return { call in try call[list].last ?? .nothing }
            },
            Builtin(
                .property(of: [.list, .range, .string]), "indices", "The range `0..<count`.",
                example: "[4, 5, 6].indices"
            ) { parameters in
                let list = parameters.addReceiver(.unpaidItems)
                return { call in try call.machine.apply(.halfOpenRange, Value(0), Value(count: call[list].count)) }
            },
            Builtin(
                .function, "repeating", "A list that holds one value so many times.", example: "repeating(0, count: 4)"
            ) {
                parameters in
                let value = parameters.add("value", .any)
                let count = parameters.add("count", .count)
                return { call in
                    let item: Value = try call[value]
                    let length: Int = try call[count]
                    try call.machine.spend(min(length, 1 << 48) / Cost.copiedItemsPerStep)
                    return try call.arena.list(count: length) { _ in item }
                }
            },
            Builtin(
                .modifier, "contains",
                "Whether a list holds an item, a range a number, a string some text, or a record a field of this name. With a block, whether that gives true for any item.",
                example: "[4, 5, 6].contains(5)"
            ) { parameters in
                let collection = parameters.addReceiver(.collection)
                let item = parameters.addTrailing("item|where", .any)
                return { call in
                    let whole: Value = try call[collection]
                    let sought: Value = try call[item]
                    if sought.isFunction { return Value(try call.firstIndex(of: item, in: collection) != nil) }
                    if let range = whole.range { return Value(range.contains(sought)) }
                    if whole.kind == .string {
                        return Value(
                            try call.read(item, as: .string).isEmpty
                                || call.pieces(of: collection, between: item).count > 1)
                    }
                    if whole.kind == .record {
                        return Value(try sought.isKey && call.machine.position(of: sought, in: whole) != nil)
                    }
                    return Value(try call.firstIndex(of: item, in: collection) != nil)
                }
            },
            Builtin(
                .modifier, "firstIndex",
                "The index of the first item that equals this one, or for which a block gives true, or nil.",
                example: "[4, 5, 6].firstIndex(of: 6)"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let item = parameters.addTrailing("of|where", .any)
                return { call in
                    let index: Int? = try call.firstIndex(of: item, in: list)
                    return index.map { Value(count: $0) } ?? .nothing
                }
            },
            Builtin(
                .modifier, "reversed", "The items or characters from last to first.", example: "(1...3).reversed()"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                return { call in try call.selection(call[list].reversed(), of: list) }
            },
            Builtin(.modifier, "prefix", "At most so many from the start.", example: "[4, 5, 6].prefix(2)") {
                parameters in
                let list = parameters.addReceiver(.unpaidItems)
                let count = parameters.addTrailing("count", .count)
                return { call in try call.slice(call[list].prefix(call[count]), of: list) }
            },
            Builtin(.modifier, "suffix", "At most so many from the end.", example: "[4, 5, 6].suffix(2)") {
                parameters in
                let list = parameters.addReceiver(.unpaidItems)
                let count = parameters.addTrailing("count", .count)
                return { call in try call.slice(call[list].suffix(call[count]), of: list) }
            },
            Builtin(.modifier, "dropFirst", "All but so many at the start.", example: "[4, 5, 6].dropFirst()") {
                parameters in
                let list = parameters.addReceiver(.unpaidItems)
                let count = parameters.addTrailing("count", .count, default: "1")
                return { call in try call.slice(call[list].dropFirst(call[count]), of: list) }
            },
            Builtin(.modifier, "dropLast", "All but so many at the end.", example: "[4, 5, 6].dropLast()") {
                parameters in
                let list = parameters.addReceiver(.unpaidItems)
                let count = parameters.addTrailing("count", .count, default: "1")
                return { call in try call.slice(call[list].dropLast(call[count]), of: list) }
            },
            Builtin(
                .modifier, "enumerated", "A list of [index, item] pairs.",
                example: #"for (i, name) in ["a", "b"].enumerated() { print(i, name) }"#
            ) { parameters in
                let list = parameters.addReceiver(.items)
                return { call in
                    let items: Items = try call[list]
                    return try call.arena.list(count: items.count) { (index: Int) in
                        try call.arena.list(count: 2) { $0 == 0 ? Value(count: index) : items[index] }
                    }
                }
            },
            Builtin(
                .function, "zip", "A list of pairs, as long as the shorter list.",
                example: #"zip(["a", "b"], [red, blue])"#
            ) { parameters in
                let first = parameters.add("first", .unpaidItems)
                let second = parameters.addTrailing("second", .unpaidItems)
                return { call in
                    let lists: [Items] = try [call[first], call[second]]
                    return try call.arena.list(count: min(lists[0].count, lists[1].count)) { (index: Int) in
                        try call.arena.list(count: 2) { lists[$0][index] }
                    }
                }
            },
            Builtin(
                .modifier, "joined", "The items as one string.",
                example: #"[1, 2, 3].joined(separator: ", ")"#
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let separator = parameters.addTrailing("separator", .string, default: #""""#)
                return { call in try call.joined(call[list], separator: call[separator]) }
            },
            Builtin(
                .modifier, "sum", "The total of numbers, angles or points. It is 0 for no items.",
                example: "(1...100).sum()"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                return { call in
                    let items: Items = try call[list]
                    guard let first = items.first else { return Value(0) }
                    guard first.isScalar || first.kind == .point else {
                        throw call.argument(list).part(first).mustBe("made of numbers, angles or points")
                    }
                    return try items.dropFirst().reduce(first) { try call.machine.apply(.add, $0, $1) }
                }
            },
        ]
    }
}

extension Call {
    /// A function is a test, unless it is passed in parentheses to a list of functions.
    fileprivate func firstIndex<Kind>(of item: Parameter<UncheckedKind>, in list: Parameter<Kind>) throws -> Int? {
        let items: Items = try read(list, as: .items)
        let sought: Argument = argument(item)
        guard sought.value.isFunction, sought.isTrailingBlock || !items.contains(where: \.isFunction) else {
            return try items.firstIndex { try machine.areEqual($0, sought.value) }
        }
        return try items.firstIndex { try passes($0, sought) }
    }

    /// A run of an argument's items. It shares the storage of a list or a string.
    fileprivate func slice<Kind>(_ items: Slice<Items>, of parameter: Parameter<Kind>) throws -> Value {
        let whole: Value = argument(parameter).value
        if whole.kind == .string { return try machine.substring(of: whole, items.base, items.indices) }
        return try machine.slice(of: whole, items.indices) ?? selection(items, of: parameter)
    }

    /// Some items of an argument: a string if that is one, and otherwise a list.
    func selection<Kind>(_ items: some RandomAccessCollection<Value>, of whole: Parameter<Kind>) throws -> Value {
        if argument(whole).value.kind == .string { return try joined(items, separator: "") }
        var list: Value = try arena.emptyList(capacity: items.count)
        try machine.spend(items.count / Cost.copiedItemsPerStep)
        for item in items { try arena.append(item, to: &list) }
        return list
    }
}
