import ShapeAnalysis
import ShapeInterpreter
import ShapeSyntax

/// A built-in or a script's function, as help shows it.
package struct Callable {
    /// A modifier's comes with its dot.
    package let name: String
    /// Those between the parentheses, and how each is shown there.
    package let parameters: [(parameter: Signature.Parameter, text: String)]
    package let summary: Prose?
    let isVariadic: Bool

    package var text: String { "\(name)(\(parameters.map(\.text).joined(separator: ", ")))" }

    /// The parameter that the last of a call's arguments goes to.
    func position(ofLastOf labels: [String?]) -> Int? {
        guard !isVariadic else { return 0 }
        var position: Int = -1
        for label in labels {
            position =
                label.map { (label: String) in
                    parameters.firstIndex { $0.parameter.labels.contains(label) } ?? parameters.count
                } ?? position + 1
        }
        return parameters.indices.contains(position) ? position : nil
    }
}

extension AnalysedScript {
    /// The call around an offset, and which of its parameters is being written.
    package func signature(at offset: UInt32) -> (callable: Callable, position: Int?)? {
        guard let call = OpenCall(at: offset, in: tree), let callable = callable(for: call) else { return nil }
        return (callable, callable.position(ofLastOf: call.labels))
    }

    func callable(for call: OpenCall) -> Callable? {
        // A modifier that starts a statement reads as a symbol, and so is no use of its name.
        let declared: Declaration? =
            analysis.declaration(usedAt: call.calleeSpan)
            ?? analysis.declarations.last { $0.isModifier && $0.isTopLevel && $0.name.text == call.callee }
        if let declared { return callable(for: declared) }
        guard let builtin = catalog.builtin(named: call.callee, isCalled: true), builtin.isCalled else { return nil }
        let signature: Signature = Signature(builtin)
        return Callable(
            name: call.callee, parameters: signature.visible.map { ($0, signature.text(of: $0)) },
            summary: .markdown(builtin.summary), isVariadic: signature.isVariadic)
    }

    func callable(for declaration: Declaration) -> Callable? {
        guard let parameters = parameters(of: declaration) else { return nil }
        return Callable(
            name: declaration.name.text,
            parameters: parameters.map { (own: FunctionSyntax.Parameter) in
                let value: String? = own.defaultValue.map { excerpt(of: $0.span) }
                let parameter: Signature.Parameter = Signature.Parameter(
                    labels: [own.label], isOptional: value != nil, defaultSource: value)
                return (parameter, own.label + (value.map { ": " + $0 } ?? ""))
            }, summary: documentation(of: declaration), isVariadic: false)
    }
}
