import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    /// The list methods that take a block.
    static var listWalks: [Builtin] {
        [
            Builtin(
                .modifier, "map",
                "What a block gives for each item. Here and below, a block with two parameters takes a pair or a point apart.",
                example: "(1...4).map { n in n * n }"
            ) { parameters in
                let list = parameters.addReceiver(.unpaidItems)
                let transform = parameters.addTrailing("transform", .block)
                return { call in
                    let items: Items = try call[list]
                    let block: Value = try call[transform]
                    return try call.arena.list(count: items.count) { try call.run(block, on: items[$0]) }
                }
            },
            Builtin(
                .modifier, "flatMap", "The lists that a block gives, joined into one.",
                example: "[1, 2].flatMap { n in [n, -n] }"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let transform = parameters.addTrailing("transform", .block)
                return { call in
                    let block: Value = try call[transform]
                    var result: Value = try call.arena.emptyList(capacity: 0)
                    for item in try call[list] {
                        let part: Value = try call.run(block, on: item)
                        guard part.kind == .list || part.kind == .range else {
                            throw call.argument(transform).part(part).mustBe("a block that gives a list")
                        }
                        result = try call.machine.apply(.add, result, part)
                    }
                    return result
                }
            },
            Builtin(
                .modifier, "filter", "The items for which a block gives true.",
                example: "(1...10).filter { n in n % 3 == 0 }"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let test = parameters.addTrailing("test", .block)
                return { call in
                    _ = try call[test]
                    var kept: Value = try call.arena.emptyList(capacity: 0)
                    for item in try call[list] where try call.passes(item, call.argument(test)) {
                        try call.arena.append(item, to: &kept)
                    }
                    guard call.argument(list).value.kind == .string, let characters = kept.list else { return kept }
                    return try call.joined(characters, separator: "")
                }
            },
            Builtin(
                .modifier, "reduce", "Folds the items into one value.",
                example: "(1...5).reduce(1) { product, n in product * n }"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let initial = parameters.add("initial", .any)
                let combine = parameters.addTrailing("combine", .block)
                return { call in
                    let block: Value = try call[combine]
                    return try call[list].reduce(call[initial]) { try call.run(block, $0, $1) }
                }
            },
            Builtin(
                .modifier, "sorted",
                "The items in rising order: of themselves, or of the key that a block gives. Equal ones keep their order.",
                example: #"["ccc", "a", "bb"].sorted { word in word.count }"#
            ) { parameters in
                let list = parameters.addReceiver(.unpaidItems)
                let key = parameters.addTrailing("by", .block.optional)
                return { call in try sorted(call[list], by: key, in: call) }
            },
        ]
    }

    private static func sorted(_ items: Items, by key: Parameter<OptionalKind<BlockKind>>, in call: Call) throws
        -> Value
    {
        let comparisons: Int = min(items.count, 1 << 48) * (Int.bitWidth - items.count.leadingZeroBitCount)
        try call.machine.spend(comparisons / Cost.comparisonsPerStep)
        try call.arena.charge(min(items.count, 1 << 48) * 32)
        if call.argument(key).value.parameterCount ?? 0 > 1,
            items.first?.isScalar == true || items.first?.kind == .string || items.first?.kind == .record
        {
            throw Fault(
                "the block of 'sorted' gives one item's key, and does not compare two", at: call.argument(key).span,
                hint: "write .sorted { item in -item } for falling order")
        }
        let keys: [Value] = try items.map { (item: Value) in try call[key].map { try call.run($0, on: item) } ?? item }
        let order: [Int] = try keys.indices.sorted { try call.machine.areInOrder(keys[$0], keys[$1]) }
        if keys.first?.kind == .string {
            call.checkTextOrder(of: zip(order, order.dropFirst()).lazy.map { (keys[$0], keys[$1]) })
        }
        return try call.arena.list(count: order.count) { items[order[$0]] }
    }
}

extension Call {
    /// What a block says of an item.
    @inline(__always) func passes(_ item: Value, _ test: Argument) throws -> Bool {
        let verdict: Value = try run(test.value, on: item)
        guard let passes = verdict.boolean else { throw test.part(verdict).mustBe("a block that gives true or false") }
        return passes
    }

    @inline(__always) fileprivate func run(_ block: Value, on item: Value) throws -> Value {
        if item.kind == .list || item.kind == .point, block.parameterCount == 2 {
            if let point = item.point { return try run(block, Value(point.x), Value(point.y)) }
            if let pair = item.list, pair.count == 2 { return try run(block, pair[0], pair[1]) }
        }
        return try run(block, item)
    }
}
