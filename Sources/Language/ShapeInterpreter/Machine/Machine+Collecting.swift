import ShapeSyntax
import ShapeSystem

/// Statements add what they make to one stack, and each function takes its own part off when it ends.
extension Machine {
    /// A list stays whole if `keepsList`, in case it turns out to be all that its function draws.
    func collect(_ value: Value, keepsList: Bool, at span: Span) throws {
        if value.isCollectable { return try arena.append(value, to: &state.collected) }
        var found: Int = 0
        try forEachCollectable(in: value, whole: value, at: span) { (item: Value) in
            found += 1
            if !keepsList { try arena.append(item, to: &state.collected) }
        }
        if keepsList, found > 0 { try arena.append(value, to: &state.collected) }
    }

    @inline(never) func finish(_ result: Value, collectedFrom first: Int, asList: Bool) throws -> Value {
        if result.kind != .returning {
            try collect(result, keepsList: false, at: state.resultSpan)
        } else if state.returned.kind != .unset {
            throw Fault(
                "this returns a value, but the function has already drawn something", at: state.resultSpan,
                hint: "leave out 'return' to add it to the drawing")
        }
        defer { dropCollected(from: first) }
        if state.collected.count == first + 1 { return state.collected.firstItem[first] }
        let list: Value = try collected(from: first)
        guard !asList, let items = list.list else { return list }
        guard let odd = items.first(where: { $0.kind != items[0].kind }) else {
            return items[0].kind == .graphic ? try state.host.stack(items, in: self) : list
        }
        throw Fault(
            "this makes \(odd.kind.noun), but the block has already made \(items[0].kind.noun)",
            at: state.host.origin(of: odd),
            hint:
                "path steps belong in a 'path' or a 'shape', keys in 'keyframes' or 'follow', and segments in 'sequence'"
        )
    }

    /// A flat list.
    func collected(from first: Int) throws -> Value {
        var list: Value = try arena.emptyList(capacity: state.collected.count - first)
        for index in first..<state.collected.count {
            let entry: Value = state.collected.firstItem[index]
            try forEachCollectable(in: entry, whole: entry, at: state.resultSpan) { try arena.append($0, to: &list) }
        }
        return list
    }

    func dropCollected(from first: Int) {
        state.collected = Value(.list, address: state.collected.address, count: first)
        state.collected.listHeader.pointee.used = first
    }

    private func forEachCollectable(in value: Value, whole: Value, at span: Span, _ body: (Value) throws -> Void) throws
    {
        if value.isCollectable { return try body(value) }
        if value.kind == .nothing { return }
        guard let items = value.list else { throw unused(value, in: whole, at: span) }
        try spend(Cost.collecting(items: items.count))
        for item in items { try forEachCollectable(in: item, whole: whole, at: span, body) }
    }

    private func unused(_ value: Value, in whole: Value, at span: Span) -> Fault {
        let hints: [Value.Kind: String] = [
            .closure: "call it with (…)", .builtin: "call it with (…)",
            .string: "draw it with text(…), or show it with print(…)",
            .color: "paint a shape with it: rectangle().fill(…)",
            .span: "draw it with text([…])",
            .gradient: "paint a shape with it: rectangle().fill(…)",
            .symbol: "a modifier needs something before it",
        ]
        return Fault(
            "this gives \(whole.kind == .list ? "a list with \(value.kind.noun) in it" : value.kind.noun), which is never used",
            at: span, hint: hints[value.kind] ?? "name it with 'let', or show it with print(…)")
    }
}
