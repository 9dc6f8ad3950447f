import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

extension ArgumentShape {
    init(_ syntax: ArgumentSyntax) {
        // A block may be long, so its errors point at its brace.
        let span: Span =
            syntax.isTrailing ? Span(syntax.value.span.start, syntax.value.span.start + 1) : syntax.value.span
        self.init(label: syntax.label, span: span, isTrailing: syntax.isTrailing)
    }
}

extension Lowering {
    func call(_ callee: Expression, _ arguments: [ArgumentSyntax]) throws -> Operand {
        if case .member(let receiver, let name) = callee.kind {
            return try callMember(name, arguments: [ArgumentSyntax(value: receiver)] + arguments)
        }
        if let name = callee.name {
            let declaration: Declaration? = analysis.declaration(usedAt: name.span)
            if let declaration, declaration.isFunction {
                return try call(declaration, arguments: arguments, at: callee.span)
            }
            if declaration == nil, let builtin = builtins.names[name.builtinName] {
                guard case .function = builtin.form else { return nothing }
                return try call(entry(for: builtin), arguments: arguments, at: callee.span)
            }
        }
        let base: Int = reserveCall(arguments.count)
        let placements: ArenaArray<Placement> = try place(lower(callee), andInOrder: arguments, at: base)
        return try operand(
            ValueCallNode(arguments: placements, shapes: arguments.map(ArgumentShape.init), base: base, at: callee.span)
        )
    }

    private func callMember(_ name: Name, arguments: [ArgumentSyntax]) throws -> Operand {
        let declaration: Declaration? = analysis.declaration(usedAt: name.span)
        var entry: BuiltinEntry?
        if let builtin = builtins.members[name.text], case .modifier = builtin.form {
            entry = try self.entry(for: builtin)
        }
        if analysis.fieldNames.contains(name.text) {
            let modifier: Operand =
                try declaration.map { try read($0, at: name) } ?? entry.map { try constant(Value($0)) } ?? nothing
            if declaration == nil, let entry, let either = try builtinOrField(entry, name, modifier, arguments) {
                return either
            }
            let base: Int = reserveCall(arguments.count)
            return try operand(
                FieldCallNode(
                    key: intern(name.text), arguments: place(modifier, andInOrder: arguments, at: base),
                    shapes: arguments.map(ArgumentShape.init), base: base, at: name.span))
        }
        if let declaration { return try call(declaration, arguments: arguments, at: name.span) }
        if let entry { return try call(entry, arguments: arguments, at: name.span) }
        // The analysis has reported the name, but the arguments may have faults of their own.
        for argument in arguments { _ = try lower(argument.value) }
        return nothing
    }

    /// Nil if the arguments do not fit the built-in, so that only a field can be meant.
    private func builtinOrField(_ entry: BuiltinEntry, _ name: Name, _ modifier: Operand, _ arguments: [ArgumentSyntax])
        throws -> Operand?
    {
        let shapes: [ArgumentShape] = arguments.map(ArgumentShape.init)
        guard (try? entry.signature.bind(shapes, at: name.span)) != nil,
            let bound = try bind(
                arguments, to: entry.signature, at: name.span, { try constant(entry.defaultValue(at: $0)) })
        else { return nil }
        let site: CallSite = CallSite(entry, span: name.span, arguments: shapes, places: bound.places)
        let builtin: BuiltinCallNode = BuiltinCallNode(
            try store.keep(site, bytes: 256).object, arguments: ArenaArray(), base: bound.base,
            count: bound.placements.count, at: name.span)
        let base: Int = reserveCall(arguments.count)
        let moves: [Operand] = [modifier] + bound.placements.prefix(arguments.count).map { Operand(slot: $0.slot) }
        let field: FieldCallNode = FieldCallNode(
            key: try intern(name.text),
            arguments: try store.array(count: moves.count) { Placement(operand: moves[$0], slot: base - 1 + $0) },
            shapes: shapes, base: base, at: name.span)
        return try operand(
            BuiltinOrFieldNode(
                arguments: store.array(bound.placements), receiver: bound.base, builtin: operand(builtin),
                field: operand(field)))
    }

    func call(_ entry: BuiltinEntry, arguments: [ArgumentSyntax], at span: Span) throws -> Operand {
        guard
            let bound = try bind(arguments, to: entry.signature, at: span, { try constant(entry.defaultValue(at: $0)) })
        else {
            return nothing
        }
        let site: CallSite = CallSite(
            entry, span: span, arguments: arguments.map(ArgumentShape.init), places: bound.places)
        return try operand(
            BuiltinCallNode(
                store.keep(site, bytes: 256).object, arguments: store.array(bound.placements), base: bound.base,
                count: bound.placements.count, at: span))
    }

    private func call(_ declaration: Declaration, arguments: [ArgumentSyntax], at span: Span) throws -> Operand {
        guard let callee = code[ObjectIdentifier(declaration)],
            var bound = try bind(arguments, to: callee.pointee.signature.object, at: span, { _ in unset })
        else { return nothing }
        // A top-level function captures nothing, so it never looks at its closure.
        if !declaration.isTopLevel {
            bound.placements.append(Placement(operand: try read(declaration, at: nil), slot: bound.base - 1))
        }
        return try operand(
            FunctionCallNode(callee, arguments: store.array(bound.placements), base: bound.base, at: span))
    }

    /// Lowers the arguments in the order written, each for its parameter's slot. Nil if they do not fit.
    private func bind(
        _ arguments: [ArgumentSyntax], to signature: Signature, at span: Span, _ missing: (Int) throws -> Operand
    )
        throws -> (placements: [Placement], places: [Int?], base: Int)?
    {
        let places: [Int?]
        do {
            places = try signature.bind(arguments.map(ArgumentShape.init), at: span)
        } catch {
            report(error)
            for argument in arguments { _ = try lower(argument.value) }
            return nil
        }
        let count: Int = signature.slotCount(for: places)
        let base: Int = reserveCall(count)
        var placements: [Placement] = try zip(arguments, places).map {
            Placement(operand: try lend($0.value), slot: base + ($1 ?? 0))
        }
        for index in Set(0..<count).subtracting(places.compactMap { $0 }).sorted() {
            placements.append(Placement(operand: try missing(index), slot: base + index))
        }
        function.size += count / 4
        return (placements, places, base)
    }

    private func place(_ callee: Operand, andInOrder arguments: [ArgumentSyntax], at base: Int) throws -> ArenaArray<
        Placement
    > {
        let operands: [Operand] = try [callee] + arguments.map { try lend($0.value) }
        return try store.array(count: operands.count) { Placement(operand: operands[$0], slot: base - 1 + $0) }
    }

    /// The first slot of a call's arguments. It is never below the depth in the tree, so the slots in use are a
    /// measure of the native stack in use, and one check guards both.
    private func reserveCall(_ count: Int) -> Int {
        function.nextSlot = max(function.nextSlot, function.nesting)
        return function.reserve(1 + count) + 1
    }
}
