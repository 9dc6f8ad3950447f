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
                within(Scope(in: scope)) {
                    resolve(branch.condition)
                    resolve(branch.body)
                }
            }
            resolve(otherwise ?? [])
        case .guard(let condition, let otherwise):
            // What the condition declares is not there if it fails.
            resolve(otherwise)
            resolve(condition)
            if otherwise.last?.alwaysLeaves(trustsAssert: scope.find("assert") == nil) != true {
                report(guardFallsThrough(statement))
            }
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
            within(Scope(in: scope)) {
                resolve(condition)
                surroundings.isInLoop = true
                resolve(body)
            }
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
}
