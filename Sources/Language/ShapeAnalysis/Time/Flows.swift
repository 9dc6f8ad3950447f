import ShapeSyntax

/// A stretch of a script whose value goes into a name.
struct Flow {
    let source: Span
    let target: Declaration
    /// It is a function, so what it reads of the clock is read only when it is called.
    let isCode: Bool
}

/// Finds every flow: through declarations, assignments, the conditions around those, and arguments.
struct FlowFinder {
    /// A long chain of `else if` must not give each of its assignments a flow from every condition.
    private static let mostHeaders: Int = 16

    private let analysis: Analysis
    private(set) var flows: [Flow] = []
    /// Of the `if`s, `switch`es and loops around the statement.
    private var headers: [Span] = []

    init(_ modules: [Module], analysis: Analysis) {
        self.analysis = analysis
        for module in modules { visit(module.statements) }
    }

    private mutating func visit(_ block: Block) {
        for statement in block {
            let outer: Int = headers.count
            visit(statement)
            for inner in statement.blocks { visit(inner) }
            headers.removeSubrange(outer...)
        }
    }

    private mutating func visit(_ statement: Statement) {
        switch statement.kind {
        case .expression(let value), .return(let value?), .guard(let value, _): visit(value)
        case .binding(let pattern, let value, _):
            guard case .parts(let parts, _) = pattern, case .list(let items) = value.kind, parts.count == items.count
            else {
                return declare(pattern.names, from: value)
            }
            for (part, item) in zip(parts, items) { declare(part.names, from: item) }
        case .parameter(let syntax): declare([syntax.name], from: syntax.defaultValue)
        case .assignment(let target, _, let value):
            change(target, by: statement.span)
            visit(value)
        case .function(let name, let syntax), .modifier(let name, let syntax):
            add(statement.span, to: name, isCode: true)
            visit(syntax)
        case .branch(let branches, _): for branch in branches { enter(branch.condition) }
        case .choice(let subject, _, _): enter(subject)
        case .whileLoop(let condition, _): enter(condition)
        case .forLoop(let pattern, let items, _):
            declare(pattern.names, from: items)
            headers.append(items.span)
        case .import, .break, .continue, .return: break
        }
    }

    private mutating func enter(_ header: Expression) {
        visit(header)
        headers.append(header.span)
    }

    private mutating func visit(_ syntax: FunctionSyntax) {
        for parameter in syntax.parameters {
            if let value = parameter.defaultValue { declare([parameter.name], from: value) }
        }
        visit(syntax.body)
    }

    private mutating func visit(_ expression: Expression) {
        switch expression.kind {
        case .closure(let syntax): visit(syntax)
        case .call(let call):
            if analysis.isChange(expression) || analysis.appends.contains(expression.span),
                let target = expression.appendedList ?? expression.change?.target
            {
                change(target, by: expression.span)
            }
            pass(call)
        case .clauses(let clauses):
            for case .binding(let pattern, let value, _) in clauses {
                for name in pattern.names { add(value, to: name) }
            }
        default: break
        }
        for child in expression.children { visit(child) }
    }

    /// A function's parameters get its arguments. A block's get the items of the value before the dot.
    private mutating func pass(_ call: CallSyntax) {
        var arguments: [ArgumentSyntax] = call.arguments
        var callee: Name? = call.callee.name
        if case .member(let receiver, let name) = call.callee.kind {
            arguments.insert(ArgumentSyntax(value: receiver), at: 0)
            callee = name
        }
        if case .function(let syntax) = callee.flatMap({ analysis.declaration(usedAt: $0.span) })?.kind {
            for (index, argument) in arguments.enumerated() {
                let parameter: FunctionSyntax.Parameter? =
                    argument.isTrailing
                    ? syntax.parameters.last
                    : syntax.parameters.first { $0.label == argument.label?.text }
                        ?? syntax.parameters.dropFirst(index).first
                if let parameter { add(argument.value, to: parameter.name) }
            }
        }
        guard case .member(let items, _) = call.callee.kind, case .closure(let block) = call.arguments.last?.value.kind,
            !["overlay", "background", "parts"].contains(callee?.text)
        else { return }
        for parameter in block.parameters { add(items, to: parameter.name) }
    }

    private mutating func declare(_ names: [Name], from value: Expression) {
        for name in names { add(value, to: name) }
        visit(value)
    }

    private mutating func change(_ target: Expression, by source: Span) {
        guard let variable = target.rootName.flatMap({ analysis.declaration(usedAt: $0.span) }) else { return }
        for span in [source] + headers.suffix(FlowFinder.mostHeaders).filter({ $0.start > variable.name.span.start }) {
            flows.append(Flow(source: span, target: variable, isCode: false))
        }
    }

    private mutating func add(_ value: Expression, to name: Name) { add(value.span, to: name, isCode: value.isCode) }

    private mutating func add(_ source: Span, to name: Name, isCode: Bool) {
        guard let target = analysis.declaration(at: name.span) else { return }
        flows.append(Flow(source: source, target: target, isCode: isCode))
    }
}

extension Expression {
    /// Whether it can only pass on functions, without calling them.
    var isCode: Bool {
        switch kind {
        case .closure: true
        case .name(let name): !TimeDependence.clockValues.contains(name.text)
        case .list, .record, .keyedRecord: children.allSatisfy(\.isCode)
        case .conditional(let test, let chosen, let other): test.isPlainTest && chosen.isCode && other.isCode
        case .member(let base, _): base.isCode
        case .number, .angle, .color, .boolean, .nothing, .string, .symbol: true
        default: false
        }
    }

    private var isPlainTest: Bool {
        if case .call = kind { return false }
        return name == nil ? children.allSatisfy(\.isPlainTest) : isCode
    }
}
