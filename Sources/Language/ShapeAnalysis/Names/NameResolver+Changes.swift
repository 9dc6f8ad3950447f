import ShapeSyntax

/// What changes a variable, in whole or in part.
extension NameResolver {
    /// False unless it is `list.removeLast()` or the like. A record's field of that name is found while the script runs.
    func resolveChange(_ expression: Expression) -> Bool {
        guard let (target, name) = expression.change, let root = target.rootName,
            case .call(let call) = expression.kind,
            scope.find(name.asModifier.text) == nil,
            !analysis.fieldNames.contains(name.text) || scope.find(root.text).map(canChange) == true
        else { return false }
        analysis.changes.insert(name.span)
        use(name.asModifier, as: .call(call))
        resolve(quietly: !change(root)) {
            resolveKeys(of: target)
            resolveArguments(of: call)
        }
        return true
    }

    func canChange(_ declaration: Declaration) -> Bool {
        declaration.isVariable && declaration.functionDepth == surroundings.functionDepth
    }

    /// False unless the statement is `list.append(item)`, and no modifier or field of the script is meant.
    func resolveAppend(_ expression: Expression) -> Bool {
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
    func change(_ name: Name) -> Bool {
        guard let fault = fault(inChanging: use(name, as: .write), named: name) else { return true }
        report(fault)
        return false
    }

    func resolveUpdate(of target: Expression, by value: Expression) {
        resolve(quietly: target.rootName.map(change) != true) {
            resolveKeys(of: target)
            resolve(value)
        }
    }

    private func resolveKeys(of target: Expression) {
        switch target.kind {
        case .member(let base, _), .unwrap(let base): resolveKeys(of: base)
        case .index(let base, let key):
            resolveKeys(of: base)
            resolve(key)
        default: break
        }
    }
}
