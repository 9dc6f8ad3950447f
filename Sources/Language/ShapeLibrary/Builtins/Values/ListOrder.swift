import ShapeAnalysis
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    /// The list methods that compare items, or the keys that a block gives for them.
    static var listOrder: [Builtin] {
        [
            Builtin(
                .modifier, "sorted",
                "The items in rising order: of themselves, or of the key that a block gives. Equal ones keep their order.",
                example: #"["ccc", "a", "bb"].sorted { word in word.count }"#
            ) { parameters in
                let list = parameters.addReceiver(.unpaidItems)
                let key = parameters.addTrailing("by", .block.optional)
                return { call in try call.sorted(call[list], by: key) }
            },
            extreme("min", "smallest", isLargest: false), extreme("max", "largest", isLargest: true),
        ]
    }

    private static func extreme(_ name: String, _ word: String, isLargest: Bool) -> Builtin {
        Builtin(
            .modifier, name,
            "The \(word) item, or the first with the \(word) key that a block gives. It is nil for no items.",
            example: "[4, -7, 6].\(name) { abs($0) }"
        ) { parameters in
            let list = parameters.addReceiver(.items)
            let key = parameters.addTrailing("by", .block.optional)
            return { call in
                let items: Items = try call[list]
                guard !call.isNil(key) else { return try call.extreme(of: items, isLargest: isLargest) }
                let keys: [Value] = try call.keys(of: items, by: key)
                let best: Value = try call.extreme(of: keys, isLargest: isLargest)
                return try keys.firstIndex { try call.machine.areEqual($0, best) }.map { items[$0] } ?? .nothing
            }
        }
    }
}

extension Call {
    fileprivate func sorted(_ items: Items, by key: Parameter<OptionalKind<BlockKind>>) throws -> Value {
        let comparisons: Int = min(items.count, 1 << 48) * (Int.bitWidth - items.count.leadingZeroBitCount)
        try machine.spend(comparisons / Cost.comparisonsPerStep)
        let keys: [Value] = try keys(of: items, by: key)
        let order: [Int] = try keys.indices.sorted { try machine.areInOrder(keys[$0], keys[$1]) }
        if keys.first?.kind == .string {
            checkTextOrder(of: zip(order, order.dropFirst()).lazy.map { (keys[$0], keys[$1]) })
        }
        return try arena.list(count: order.count) { items[order[$0]] }
    }

    fileprivate func keys(of items: Items, by key: Parameter<OptionalKind<BlockKind>>) throws -> [Value] {
        try arena.charge(min(items.count, 1 << 48) * 32)
        // Two parameters take a pair or a point apart, unless the block's text plainly compares them.
        if argument(key).value.parameterCount ?? 0 > 1, let first = items.first,
            (first.kind != .list && first.kind != .point) || (items.count > 1 && !findings.keyEdits.isEmpty)
        {
            var fault: Fault = Fault(
                "this block must give one item's key, and not compare two", at: argument(key).span,
                hint: "write .sorted { $0.size }, and add .reversed() for falling order")
            fault.edits = findings.keyEdits
            throw fault
        }
        return try items.map { (item: Value) in try self[key].map { try run($0, on: item) } ?? item }
    }
}
