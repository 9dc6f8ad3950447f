import ShapeInterpreter

extension Library {
    static var records: [Builtin] {
        [
            Builtin(
                .property(of: [.record]), "keys", "The names of a record's fields, in order.",
                example: "[a: 1, b: 2].keys"
            ) { parameters in
                let record = parameters.addReceiver(.record)
                return { call in try call.selection(call[record].names, of: record) }
            },
            Builtin(
                .property(of: [.record]), "values", "The values of a record's fields, in order.",
                example: "[a: 1, b: 2].values"
            ) { parameters in
                let record = parameters.addReceiver(.record)
                return { call in try call.selection(call[record].values, of: record) }
            },
            Builtin(
                .modifier, "get", "A record's field, or the default if it has none of that name.",
                example: #"[a: 1].get("b", default: 0)"#
            ) { parameters in
                let record = parameters.addReceiver(.record)
                let name = parameters.add("name", .fieldName)
                let fallback = parameters.addTrailing("default", .any.optional)
                return { call in
                    let values: Items = try call[record].values
                    let index: Int? = try call.machine.position(of: call[name], in: call.argument(record).value)
                    return try index.map { values[$0] } ?? call[fallback] ?? .nothing
                }
            },
        ]
    }
}
