import ShapeSyntax

/// What a statement takes from the rest of the script, and what it does to it.
struct Mentions {
    /// The outer names that it uses. A modifier's comes with its dot.
    private(set) var names: [Name] = []
    /// The outer variables that it changes.
    private(set) var writes: Set<String> = []
    /// Whether it has an expression that stands alone, and so may add to the scene.
    private(set) var mayDraw: Bool = false
    /// Whether it has a `return` that ends the script.
    private(set) var mayEnd: Bool = false
    /// The first arguments of `image`, `csv` and `json`.
    private(set) var paths: [Expression] = []
    private var locals: Set<String> = []
    private var isInFunction: Bool = false

    init(_ statement: Statement) { visit(statement) }

    /// Whether what comes after it would go differently without it.
    var steersScript: Bool { mayEnd || !writes.isEmpty }

    private mutating func visit(_ block: Block, declaring declared: [Name] = []) {
        let outer: Set<String> = locals
        locals.formUnion(declared.map(\.text))
        for case .function(let name, _) in block.map(\.kind) { locals.insert(name.text) }
        for statement in block { visit(statement) }
        locals = outer
    }

    private mutating func visit(_ function: FunctionSyntax) {
        let wasInFunction: Bool = isInFunction
        isInFunction = true
        let defaults: Block = function.parameters.compactMap(\.defaultValue).map {
            Statement(.expression($0), at: $0.span)
        }
        visit(defaults + function.body, declaring: function.parameters.map(\.name))
        isInFunction = wasInFunction
    }

    private mutating func visit(_ statement: Statement) {
        switch statement.kind {
        case .expression(let value):
            visit([value])
            if let list = value.appendedList { return noteWrite(to: list) }
            if !isInFunction, !["print", "assert", "scene"].contains(value.calledName) { mayDraw = true }
        case .binding(let pattern, let value, _):
            visit([value])
            locals.formUnion(pattern.names.map(\.text))
        case .assignment(let target, _, let value):
            visit([target, value])
            noteWrite(to: target)
        case .function(_, let function), .modifier(_, let function): visit(function)
        case .parameter(let parameter): visit([parameter.defaultValue, parameter.allowed].compactMap { $0 })
        case .branch(let branches, let otherwise):
            visit(branches.map(\.condition))
            for body in branches.map(\.body) + [otherwise ?? []] { visit(body) }
        case .choice(let subject, let cases, let otherwise):
            visit([subject] + cases.flatMap(\.patterns))
            for body in cases.map(\.body) + [otherwise ?? []] { visit(body) }
        case .forLoop(let pattern, let items, let body):
            visit([items])
            visit(body, declaring: pattern.names)
        case .whileLoop(let condition, let body):
            visit([condition])
            visit(body)
        case .return(let value):
            visit(value.map { [$0] } ?? [])
            mayEnd = mayEnd || !isInFunction
        case .import, .break, .continue: break
        }
    }

    private mutating func visit(_ expressions: [Expression]) {
        for expression in expressions {
            switch expression.kind {
            case .name(let text): if !locals.contains(text) { names.append(Name(text, at: expression.span)) }
            case .interpolation(let parts), .list(let parts): visit(parts)
            case .record(let fields): visit(fields.map(\.value))
            case .closure(let function): visit(function)
            case .negate(let value), .not(let value), .member(let value, _): visit([value])
            case .point(let left, let right), .binary(_, let left, let right), .index(let left, let right):
                visit([left, right])
            case .conditional(let condition, let yes, let no): visit([condition, yes, no])
            case .call(let callee, let arguments):
                if case .member(_, let name) = callee.kind { names.append(Name("." + name.text, at: name.span)) }
                if let name = expression.calledName, ["image", "csv", "json"].contains(name), !locals.contains(name),
                    let path = arguments.first(where: { $0.label == nil || $0.label?.text == "path" })
                {
                    paths.append(path.value)
                }
                visit([callee] + arguments.map(\.value))
            case .number, .angle, .color, .boolean, .nothing, .string, .symbol: break
            }
        }
    }

    private mutating func noteWrite(to target: Expression) {
        if let root = target.rootName, !locals.contains(root.text) { writes.insert(root.text) }
    }
}

extension Expression {
    /// The `f` of `f(…)`.
    var calledName: String? {
        guard case .call(let callee, _) = kind, case .name(let name) = callee.kind else { return nil }
        return name
    }
}
