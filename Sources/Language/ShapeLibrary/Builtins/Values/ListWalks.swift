import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    /// The list methods that take a block.
    static var listWalks: [Builtin] {
        [
            Builtin(
                .modifier, "map(transform)",
                "What a block gives for each item. Here and below, a block with two parameters takes a pair or a point apart.",
                example: "(1...4).map { n in n * n }"
            ) { call in
                let (items, block): (Items, Value) = (try call.items(0, cost: 0), try call[1].block())
                return try call.arena.list(count: items.count) { try call.run(block, on: items[$0]) }
            },
            Builtin(
                .modifier, "flatMap(transform)", "The lists that a block gives, joined into one.",
                example: "[1, 2].flatMap { n in [n, -n] }"
            ) { call in
                let block: Value = try call[1].block()
                var result: Value = try call.arena.emptyList(capacity: 0)
                for item in try call.items(0) {
                    let part: Value = try call.run(block, on: item)
                    guard part.kind == .list || part.kind == .range else {
                        throw call[1].part(part).mustBe("a block that gives a list")
                    }
                    result = try call.machine.apply(.add, result, part)
                }
                return result
            },
            Builtin(
                .modifier, "filter(test)", "The items for which a block gives true.",
                example: "(1...10).filter { n in n % 3 == 0 }"
            ) { call in
                let block: Value = try call[1].block()
                var kept: Value = try call.arena.emptyList(capacity: 0)
                for item in try call.items(0) {
                    let verdict: Value = try call.run(block, on: item)
                    guard let keeps = verdict.boolean else {
                        throw call[1].part(verdict).mustBe("a block that gives true or false")
                    }
                    if keeps { try call.arena.append(item, to: &kept) }
                }
                return try call[0].value.kind == .string ? kept.list.map(call.selection) ?? kept : kept
            },
            Builtin(
                .modifier, "reduce(initial, combine)", "Folds the items into one value.",
                example: "(1...5).reduce(1) { product, n in product * n }"
            ) { call in
                let block: Value = try call[2].block()
                return try call.items(0).reduce(call[1].value) { try call.run(block, $0, $1) }
            },
            Builtin(
                .modifier, "sorted(by?)",
                "The items in rising order: of themselves, or of the key that a block gives. Equal ones keep their order.",
                example: #"["ccc", "a", "bb"].sorted { word in word.count }"#, body: sorted),
        ]
    }

    private static func sorted(_ call: Call) throws -> Value {
        let items: Items = try call.items(0, cost: 0)
        try call.machine.spend(min(items.count, 1 << 48) * (Int.bitWidth - items.count.leadingZeroBitCount) / 2)
        try call.arena.charge(min(items.count, 1 << 48) * 32)
        if call[1].value.parameterCount ?? 0 > 1,
            items.first?.isScalar == true || items.first?.kind == .string || items.first?.kind == .record
        {
            throw Fault(
                "the block of 'sorted' gives one item's key, and does not compare two", at: call[1].span,
                hint: "write .sorted { item in -item } for falling order")
        }
        let keys: [Value] = call[1].isNil ? Array(items) : try items.map { try call.run(call[1].block(), on: $0) }
        let order: [Int] = try keys.indices.sorted { try call.machine.areInOrder(keys[$0], keys[$1]) }
        return try call.arena.list(count: order.count) { items[order[$0]] }
    }
}

extension Call {
    @inline(__always) fileprivate func run(_ block: Value, on item: Value) throws -> Value {
        if item.kind == .list || item.kind == .point, block.parameterCount == 2 {
            if let point = item.point { return try run(block, Value(point.x), Value(point.y)) }
            if let pair = item.list, pair.count == 2 { return try run(block, pair[0], pair[1]) }
        }
        return try run(block, item)
    }
}
