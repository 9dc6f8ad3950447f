import ShapeSyntax

extension NameResolver {
    /// The statements of the current scope. Its functions are seen from all of it, and see all of its constants.
    func resolveStatements() {
        var functions: [FunctionSyntax] = []
        for statement in scope.statements {
            switch statement.kind {
            case .function(let name, let syntax):
                declare(name, as: .function(syntax))
                functions.append(syntax)
            case .modifier(let name, let syntax):
                declare(name.asModifier, as: .function(syntax))
                functions.append(syntax)
            default: break
            }
        }
        for statement in scope.statements { resolve(statement) }
        for function in functions { resolve(function, isHoisted: true) }
    }

    /// A default sees the parameters before it.
    func resolve(_ function: FunctionSyntax, isHoisted: Bool) {
        let outer: Surroundings = surroundings
        let depth: Int = outer.functionDepth + 1
        surroundings = Surroundings(functionDepth: depth, hoistedDepth: isHoisted ? depth : outer.hoistedDepth)
        within(Scope(in: scope)) {
            for parameter in function.parameters {
                if let value = parameter.defaultValue { resolve(value) }
                declare(parameter.name, as: .constant)
            }
            resolve(function.body)
        }
        surroundings = outer
    }

    private func resolve(_ block: Block) {
        within(Scope(in: scope, statements: block)) { resolveStatements() }
    }

    private func resolve(_ statement: Statement) {
        let outer: Surroundings = surroundings
        defer { surroundings = outer }
        switch statement.kind {
        case .function, .modifier: break
        case .expression(let value): if !resolveAppend(value) { resolve(value) }
        case .binding(let pattern, let value, let isVariable):
            resolve(value)
            for name in pattern.names { declare(name, as: isVariable ? .variable : .constant) }
        case .assignment(let target, let operation, let value):
            guard let name = target.name else { return resolveUpdate(of: target, by: value) }
            resolve(value)
            if name.text != "_" || operation != nil { change(name) }
        case .parameter(let syntax): resolve(syntax)
        case .import(let path, _): resolveImport(path, at: statement.span)
        case .branch(let branches, let otherwise):
            for branch in branches {
                resolve(branch.condition)
                resolve(branch.body)
            }
            resolve(otherwise ?? [])
        case .choice(let subject, let cases, let otherwise):
            resolve(subject)
            surroundings.isInSwitch = true
            for (patterns, body) in cases {
                patterns.forEach(resolve)
                resolve(body)
            }
            resolve(otherwise ?? [])
        case .forLoop(let pattern, let items, let body):
            resolve(items)
            surroundings.isInLoop = true
            within(Scope(in: scope)) {
                for name in pattern.names { declare(name, as: .constant) }
                resolve(body)
            }
        case .whileLoop(let condition, let body):
            resolve(condition)
            surroundings.isInLoop = true
            resolve(body)
        case .break: if !outer.isInLoop, !outer.isInSwitch { report(outsideLoop("break", at: statement.span)) }
        case .continue: if !outer.isInLoop { report(outsideLoop("continue", at: statement.span)) }
        case .return(let value):
            guard let value else { return }
            if outer.functionDepth == 0 { report(Fault("only a function can return a value", at: statement.span)) }
            resolve(quietly: outer.functionDepth == 0) { resolve(value) }
        }
    }

    /// In an imported file, a `param` is a constant with its default.
    private func resolve(_ syntax: ParameterSyntax) {
        if !isAtTopLevel { report(Fault("a 'param' must be at the top level of the script", at: syntax.name.span)) }
        resolve(syntax.defaultValue)
        if let allowed = syntax.allowed { resolve(quietly: isInImport || !isAtTopLevel) { resolve(allowed) } }
        declare(syntax.name, as: .parameter)
    }

    /// False unless the statement is `list.append(item)`, and no modifier or field of the script is meant.
    private func resolveAppend(_ expression: Expression) -> Bool {
        guard let list = expression.appendedList, let root = list.rootName, scope.find(".append") == nil,
            !analysis.fieldNames.contains("append") || scope.find(root.text)?.isVariable == true,
            case .call(let call) = expression.kind, call.arguments.count == 1,
            (call.arguments[0].label?.text ?? "item") == "item", case .member(_, let name) = call.callee.kind
        else { return false }
        analysis.appends.insert(expression.span)
        use(name.asModifier, as: .call(call))
        resolveUpdate(of: list, by: call.arguments[0].value)
        return true
    }

    /// False, with a fault noted, unless the name can be changed here.
    @discardableResult
    private func change(_ name: Name) -> Bool {
        guard let fault = fault(inChanging: use(name, as: .write), named: name) else { return true }
        report(fault)
        return false
    }

    private func resolveUpdate(of target: Expression, by value: Expression) {
        resolve(quietly: target.rootName.map(change) != true) {
            resolveKeys(of: target)
            resolve(value)
        }
    }

    private func resolveKeys(of target: Expression) {
        switch target.kind {
        case .member(let base, _): resolveKeys(of: base)
        case .index(let base, let key):
            resolveKeys(of: base)
            resolve(key)
        default: break
        }
    }
}
