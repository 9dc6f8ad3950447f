import ShapeSyntax

/// Calls and constants from other tools, which are reported whole, with the edits that mend them.
extension NameResolver {
    /// False unless it is such as `Int(x)`, `Color.red` or `[Int]()`, with a first name that stands for nothing.
    func resolveForeign(_ expression: Expression) -> Bool {
        var call: CallSyntax?
        if case .call(let syntax) = expression.kind { call = syntax }
        guard let (name, path) = foreignPath(of: call?.callee ?? expression), scope.find(name.text) == nil,
            vocabulary.usage(of: name.builtinName) == nil,
            let template = vocabulary.template(for: call.map { Respelling.selector(path, $0) } ?? path)
        else { return false }
        use(name, as: .read)
        let whole: Span = call.map { $0.callee.span.through($0.argumentSpan) } ?? expression.innerSpan
        let respelling: Respelling = Respelling(template, over: whole, arguments: call?.arguments.map(\.value) ?? [])
        var fault: Fault = respelling.mending(Fault("there is nothing named '\(name.text)'", at: name.span))
        // The script may have a name of its own in the way.
        if scope.find(String(template.prefix(while: \.isLetter))) != nil { fault.edits = [] }
        report(fault)
        if let call { resolveArguments(of: call) }
        return true
    }

    func unknownModifier(_ name: Name, in call: CallSyntax, on receiver: Expression) -> Fault {
        guard let template = vocabulary.template(for: Respelling.selector(name.asModifier.text, call)) else {
            return unknownModifier(name)
        }
        let arguments: [Expression] = call.arguments.map(\.value)
        let fault: Fault = Fault("there is no modifier '\(name.text)'", at: name.span)
        guard template.hasPrefix(".") else {
            return Respelling(
                template, over: receiver.span.through(call.argumentSpan), arguments: [receiver] + arguments
            )
            .mending(fault)
        }
        return Respelling(
            String(template.dropFirst()), over: name.span.through(call.argumentSpan), arguments: arguments
        )
        .mending(fault).hinting(Respelling(template, over: name.span, arguments: arguments).hint)
    }

    private func foreignPath(of expression: Expression) -> (first: Name, path: String)? {
        switch expression.kind {
        case .name(let name): return (name, name.text)
        case .member(let base, let member): return base.name.map { ($0, $0.text + "." + member.text) }
        case .list(let items) where items.count == 1: return foreignPath(of: items[0]).map { ($0.first, "[T]") }
        case .record(let fields) where fields.count == 1:
            return foreignPath(of: fields[0].value).map { ($0.first, "[K: V]") }
        default: return nil
        }
    }
}

extension Expression {
    /// Of a name or a member, without any parentheses around it.
    fileprivate var innerSpan: Span {
        if case .member(let base, let name) = kind { base.span.through(name.span) } else { name?.span ?? span }
    }
}
