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
        // The analysis has reported `list.count()`.
        let isProperty: Bool = arguments.count == 1 && builtins.properties[name.text] != nil
        let entry: BuiltinEntry? = isProperty ? nil : try builtins.modifiers[name.text].map(entry(for:))
        if analysis.fieldNames.contains(name.text) {
            let modifier: Operand =
                try declaration.map { try read($0, at: name) } ?? entry.map { try constant(Value($0)) } ?? nothing
            if declaration == nil, let entry, fits(arguments, entry),
                let call = try prepare(entry, name, arguments, isChange: false), let field = call.field
            {
                return try operand(
                    BuiltinOrFieldNode(
                        arguments: call.arguments, receiver: call.receiver, builtin: call.builtin, field: field.call))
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

    func fits(_ arguments: [ArgumentSyntax], _ entry: BuiltinEntry) -> Bool {
        (try? entry.signature.bind(arguments.map(ArgumentShape.init), at: Span(0, 0))) != nil
    }

    /// For a modifier whose node looks at the receiver before it makes the call. Nil if the arguments do not fit.
    func prepare(_ entry: BuiltinEntry, _ name: Name, _ arguments: [ArgumentSyntax], isChange: Bool) throws
        -> PreparedCall?
    {
        guard
            let bound = try bind(
                arguments, to: entry.signature, at: name.span, lends: !isChange,
                { try constant(entry.defaultValue(at: $0)) })
        else { return nil }
        let site: CallSite = try site(of: entry, at: name.span, arguments, places: bound.places)
        site.isChange = isChange
        var call: PreparedCall = PreparedCall(
            arguments: try store.array(bound.placements), receiver: bound.base,
            builtin: try operand(
                BuiltinCallNode(
                    site, arguments: ArenaArray(), base: bound.base, count: bound.placements.count, at: name.span)))
        guard analysis.fieldNames.contains(name.text) else { return call }
        let base: Int = reserveCall(arguments.count)
        let moves: [Operand] =
            try [constant(Value(entry))] + bound.placements.prefix(arguments.count).map { Operand(slot: $0.slot) }
        let field: FieldCallNode = FieldCallNode(
            key: try intern(name.text),
            arguments: try store.array(count: moves.count) { Placement(operand: moves[$0], slot: base - 1 + $0) },
            shapes: arguments.map(ArgumentShape.init), base: base, at: name.span)
        call.field = try (intern(name.text), operand(field))
        return call
    }

    private func site(of entry: BuiltinEntry, at span: Span, _ arguments: [ArgumentSyntax], places: [Int?]) throws
        -> CallSite
    {
        let site: CallSite = CallSite(entry, span: span, arguments: arguments.map(ArgumentShape.init), places: places)
        site.findings = analysis.findings[span] ?? CallFindings()
        return try store.keep(site, bytes: 256).object
    }

    func call(_ entry: BuiltinEntry, arguments: [ArgumentSyntax], at span: Span) throws -> Operand {
        guard
            let bound = try bind(arguments, to: entry.signature, at: span, { try constant(entry.defaultValue(at: $0)) })
        else {
            return nothing
        }
        return try operand(
            BuiltinCallNode(
                site(of: entry, at: span, arguments, places: bound.places), arguments: store.array(bound.placements),
                base: bound.base,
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
        _ arguments: [ArgumentSyntax], to signature: Signature, at span: Span, lends: Bool = true,
        _ missing: (Int) throws -> Operand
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
            Placement(operand: try lends ? lend($0.value) : lower($0.value), slot: base + ($1 ?? 0))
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
