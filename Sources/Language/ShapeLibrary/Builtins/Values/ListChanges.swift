import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    /// The modifiers that change a `var`. The analysis knows them by name, in `Expression.change`.
    static var listChanges: [Builtin] {
        [
            Builtin(
                .modifier, "append", "Adds an item to the end of a list in a `var`. It is a statement of its own.",
                example: "var sizes = [1, 2]\nsizes.append(3)\nsizes"
            ) { parameters in
                _ = parameters.addReceiver(.variableList)
                _ = parameters.addTrailing("item", .any)
                return { _ in
                    throw Fault(
                        "'append' changes a 'var', so it must be a statement of its own",
                        hint: "for a longer copy, write list + [item]")
                }
            },
            Builtin(
                .modifier, "insert", "Puts an item into a list, so that it has this index.",
                example: "var sizes = [1, 2]\nsizes.insert(9, at: 0)\nsizes"
            ) { parameters in
                let list = parameters.addReceiver(.variableList)
                let item = parameters.add("item", .any)
                let index = parameters.add("at", .count)
                return { call in
                    try call.change(list) { (items: inout Value) in
                        let place: Int = try call[index]
                        guard place <= items.count else {
                            throw call.argument(index).mustBe("at most the count, which is \(items.count)")
                        }
                        try call.machine.insert(call[item], at: place, in: &items)
                        return .nothing
                    }
                }
            },
            Builtin(
                .modifier, "remove",
                "Takes out a list's item by its index, or a record's field by its name, and gives it. A missing field gives nil.",
                example: "var sizes = [1, 2, 3]\nsizes.remove(at: 1)\nsizes"
            ) { parameters in
                let holder = parameters.addReceiver(.dependent("a list or a record in a `var`"))
                let place = parameters.add("at|key|name", .dependent("an index, or a record's key"))
                return { call in
                    if call.argument(holder).value.kind == .record {
                        return try call.change {
                            try call.machine.removeField(call.read(place, as: .fieldName), from: &$0)
                        }
                    }
                    return try call.change(holder) { try call.machine.remove(at: call.index(place, in: $0), from: &$0) }
                }
            },
            removing("removeFirst", "Takes out a list's first item, and gives it.", isLast: false),
            removing("removeLast", "Takes out a list's last item, and gives it.", isLast: true),
            removing("popLast", "As `removeLast`, but an empty list gives nil.", isLast: true, mayBeEmpty: true),
            Builtin(
                .modifier, "removeAll", "Takes out the items for which a block gives true, or all of them.",
                example: "var sizes = [1, 2, 3]\nsizes.removeAll { $0 < 3 }\nsizes"
            ) { parameters in
                let list = parameters.addReceiver(.variableList)
                let test = parameters.addTrailing("where", .block.optional)
                return { call in
                    try call.change(list) { (items: inout Value) in
                        if try call[test] == nil {
                            items = try call.arena.emptyList(capacity: 0)
                        } else {
                            try call.machine.removeAll(from: &items) { try call.passes($0, call.argument(test)) }
                        }
                        return .nothing
                    }
                }
            },
            Builtin(
                .modifier, "swapAt", "Exchanges two items of a list.",
                example: "var sizes = [1, 2, 3]\nsizes.swapAt(0, 2)\nsizes"
            ) { parameters in
                let list = parameters.addReceiver(.variableList)
                let first = parameters.add("i", .dependent("an index"))
                let second = parameters.add("j", .dependent("an index"))
                return { call in
                    try call.change(list) { (items: inout Value) in
                        try call.machine.swap(call.index(first, in: items), call.index(second, in: items), in: &items)
                        return .nothing
                    }
                }
            },
        ]
    }

    private static func removing(_ name: String, _ summary: String, isLast: Bool, mayBeEmpty: Bool = false) -> Builtin {
        Builtin(.modifier, name, summary, example: "var sizes = [1, 2, 3]\nprint(sizes.\(name)(), sizes)") {
            parameters in
            let list = parameters.addReceiver(.variableList)
            return { call in
                try call.change(list) { (items: inout Value) in
                    if items.count > 0 {
                        return try call.machine.remove(at: isLast ? items.count - 1 : 0, from: &items)
                    }
                    guard mayBeEmpty else {
                        throw Fault("'\(name)' needs an item, but the list is empty", hint: "check !list.isEmpty first")
                    }
                    return .nothing
                }
            }
        }
    }
}

extension ParameterKind where Self == UncheckedKind {
    fileprivate static var variableList: Self { dependent("a list in a `var`") }
}

extension Call {
    fileprivate func change(_ list: Parameter<UncheckedKind>, _ body: (inout Value) throws -> Value) throws -> Value {
        try change { (target: inout Value) in
            guard target.kind == .list else {
                let hints: [Value.Kind: String] = [
                    .range: "make a list of it: (0..<n).map { $0 }",
                    .string: "assign a new one: text = text.dropLast()",
                    .record: "set a field with record[name] = value, and empty it with record = [:]",
                ]
                throw argument(list).mustBe("a list", hint: hints[target.kind])
            }
            return try body(&target)
        }
    }

    fileprivate func index(_ parameter: Parameter<UncheckedKind>, in list: Value) throws -> Int {
        do {
            return try machine.index(argument(parameter).value, count: list.count, of: list)
        } catch {
            throw machine.locate(error, at: argument(parameter).span ?? span)
        }
    }
}
