import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    /// The list methods that make something from each item.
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
                .modifier, "compactMap", "What a block gives for each item, without the nils.",
                example: "[1, 2, 3].compactMap { $0 > 1 ? $0 * 10 : nil }"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let transform = parameters.addTrailing("transform", .block)
                return { call in try call.results(of: call[transform], on: call[list]) }
            },
            Builtin(
                .modifier, "forEach",
                "Runs a block for each item, and gives what it draws. To change a `var`, use a `for` loop.",
                example: "hstack { [10, 20, 30].forEach { circle(radius: $0) } }"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let body = parameters.addTrailing("body", .block)
                return { call in
                    let results: Value = try call.results(of: call[body], on: call[list])
                    return results.count == 0 ? .nothing : results
                }
            },
            Builtin(
                .modifier, "grouped", "A record with a list of items for each key that a block gives.",
                example: #"["ant", "bee", "asp"].grouped { $0.first }"#
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let key = parameters.addTrailing("by", .block)
                return { call in
                    let block: Value = try call[key]
                    return try call.machine.buildingRecord { (groups: inout Value) in
                        for item in try call[list] {
                            try call.machine.set(call.run(block, on: item), in: &groups) { (old: Value?) in
                                var group: Value = try old ?? call.arena.emptyList(capacity: 1)
                                try call.arena.append(item, to: &group)
                                return group
                            }
                        }
                    }
                }
            },
            Builtin(
                .modifier, "filter", "The items for which a block gives true.",
                example: "(1...10).filter { n in n % 3 == 0 }"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let test = parameters.addTrailing("test|where", .block)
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
        ]
    }
}

extension Call {
    /// What a block says of an item.
    @inline(__always) func passes(_ item: Value, _ test: Argument) throws -> Bool {
        let verdict: Value = try run(test.value, on: item)
        guard let passes = verdict.boolean else { throw test.part(verdict).mustBe("a block that gives true or false") }
        return passes
    }

    /// Those that are not nil.
    fileprivate func results(of block: Value, on items: Items) throws -> Value {
        var results: Value = try arena.emptyList(capacity: 0)
        for item in items {
            let result: Value = try run(block, on: item)
            if result.kind != .nothing { try arena.append(result, to: &results) }
        }
        return results
    }

    @inline(__always) func run(_ block: Value, on item: Value) throws -> Value {
        if item.kind == .list || item.kind == .point, block.parameterCount == 2 {
            if let point = item.point { return try run(block, Value(point.x), Value(point.y)) }
            if let pair = item.list, pair.count == 2 { return try run(block, pair[0], pair[1]) }
        }
        return try run(block, item)
    }
}
