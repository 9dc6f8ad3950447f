import ShapeInterpreter

extension Library {
    /// The list methods that put a test to the items.
    static var listQuestions: [Builtin] {
        [
            question("first", "The first item for which a block gives true, or nil.") { (items, passes) in
                try items.first(where: passes) ?? .nothing
            },
            question("last", "The last item for which a block gives true, or nil.") { (items, passes) in
                try items.last(where: passes) ?? .nothing
            },
            question("count", "For how many items a block gives true.") { (items, passes) in
                Value(count: try items.count(where: passes))
            },
            question("allSatisfy", "Whether a block gives true for every item.") { (items, passes) in
                Value(try items.allSatisfy(passes))
            },
        ]
    }

    private static func question(
        _ name: String, _ summary: String, _ answer: @escaping (Items, (Value) throws -> Bool) throws -> Value
    ) -> Builtin {
        Builtin(.modifier, name, summary, example: "[4, 5, 6].\(name) { $0 > 4 }") { parameters in
            let list = parameters.addReceiver(.unpaidItems)
            let test = parameters.addTrailing("where", .block)
            return { call in
                _ = try call[test]
                return try answer(call[list]) { try call.passes($0, call.argument(test)) }
            }
        }
    }
}
