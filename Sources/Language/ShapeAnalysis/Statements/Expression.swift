import ShapeSyntax

package struct Name: Sendable {
    /// `shape` declarations call the built-in `path` with this before it, which no script can write or shadow.
    package static let builtinPrefix: String = "#"

    package var text: String
    /// Empty for a name that the script does not write, such as `self`.
    package var span: Span

    package init(_ text: String, at span: Span) {
        self.text = text
        self.span = span
    }

    /// Modifiers have a namespace of their own, in which each name starts with a dot.
    package var asModifier: Name { Name("." + text, at: span) }

    /// The built-in that it stands for, unless the script declares it.
    package var builtinName: String { text.hasPrefix(Name.builtinPrefix) ? String(text.dropFirst()) : text }
}

/// What an expression of the syntax tree means: parentheses are gone, and literals have their values.
package struct Expression: Sendable {
    package indirect enum Kind: Sendable {
        /// The parser has reported it.
        case missing
        case number(Double)
        case angle(degrees: Double)
        /// 0xRRGGBBAA.
        case color(UInt32)
        case boolean(Bool)
        case nothing
        case string(String)
        case interpolation([Expression])
        case symbol(String)
        case name(Name)
        case point(Expression, Expression)
        case list([Expression])
        case record([(name: Name, value: Expression)])
        /// A record with a key that is not a plain name or string.
        case keyedRecord([(key: Expression, value: Expression)])
        case closure(FunctionSyntax)
        /// `x!`.
        case unwrap(Expression)
        /// Only as the condition of `if`, `while` or `guard`.
        case clauses([Clause])
        case negate(Expression)
        case not(Expression)
        case binary(BinaryOperator, Expression, Expression)
        case conditional(Expression, Expression, Expression)
        case member(Expression, Name)
        case index(Expression, Expression)
        case call(CallSyntax)
    }

    package var kind: Kind
    /// With any parentheses around it.
    package var span: Span

    package init(_ kind: Kind, at span: Span) {
        self.kind = kind
        self.span = span
    }

    /// Nil unless it is just a name.
    package var name: Name? { if case .name(let name) = kind { name } else { nil } }

    /// Those directly inside it. A closure's are in its statements.
    var children: [Expression] {
        switch kind {
        case .missing, .number, .angle, .color, .boolean, .nothing, .string, .symbol, .name, .closure: []
        case .interpolation(let parts), .list(let parts): parts
        case .record(let fields): fields.map(\.value)
        case .keyedRecord(let fields): fields.flatMap { [$0.key, $0.value] }
        case .clauses(let clauses): clauses.map(\.value)
        case .negate(let value), .not(let value), .unwrap(let value), .member(let value, _): [value]
        case .point(let left, let right), .binary(_, let left, let right), .index(let left, let right): [left, right]
        case .conditional(let condition, let chosen, let other): [condition, chosen, other]
        case .call(let call): [call.callee] + call.arguments.map(\.value)
        }
    }

    /// The name that a chain of fields and indexes starts from, as `grid` in `grid[i].size`.
    package var rootName: Name? {
        switch kind {
        case .member(let base, _), .index(let base, _), .unwrap(let base): base.rootName
        default: name
        }
    }

    /// The `f` of `f(…)`.
    package var calledName: String? { if case .call(let call) = kind { call.callee.name?.text } else { nil } }

    /// Whether it calls a built-in that gives no value.
    package var isCalledForEffect: Bool { ["print", "assert", "scene"].contains(calledName) }

    /// The `list` of `list.dropLast(…)` and the like.
    package var shortenedName: Name? {
        guard case .call(let call) = kind, case .member(let list, let name) = call.callee.kind else { return nil }
        return ["dropFirst", "dropLast", "prefix", "suffix"].contains(name.text) ? list.name : nil
    }

    /// Whether it is made of numbers and counts of names, and so is as quick to work out as to look up.
    package var onlyCounts: Bool {
        switch kind {
        case .number: true
        case .member(let base, let name): base.name != nil && (name.text == "count" || name.text == "isEmpty")
        case .negate(let value), .not(let value): value.onlyCounts
        case .binary(_, let left, let right): left.onlyCounts && right.onlyCounts
        default: false
        }
    }

    /// False if it is plain to see that it gives no function.
    var mayGiveFunction: Bool {
        switch kind {
        case .missing, .name, .closure, .member, .index, .call, .unwrap: true
        case .binary(let operation, _, _): operation == .coalesce
        case .conditional(_, let chosen, let other): chosen.mayGiveFunction || other.mayGiveFunction
        case .number, .angle, .color, .boolean, .nothing, .string, .interpolation, .symbol, .point, .list, .record,
            .keyedRecord, .clauses, .negate, .not:
            false
        }
    }

    /// The `list` of `list.append(item)`.
    package var appendedList: Expression? {
        guard case .call(let call) = kind, case .member(let list, let name) = call.callee.kind else { return nil }
        return name.text == "append" ? list : nil
    }

    /// The `list` and the `removeLast` of `list.removeLast()`, and so for the others that change what a variable holds.
    package var change: (target: Expression, name: Name)? {
        guard case .call(let call) = kind, case .member(let target, let name) = call.callee.kind else { return nil }
        return Expression.changes[name.text] == nil || target.rootName == nil ? nil : (target, name)
    }

    /// Whether it only changes a variable, unless the script has a modifier or a field of that name.
    package var isPlainChange: Bool {
        appendedList != nil || change.map { Expression.changes[$0.name.text] == false } == true
    }

    /// With whether each gives a value.
    private static let changes: [String: Bool] = [
        "insert": false, "removeAll": false, "swapAt": false, "remove": true, "removeFirst": true, "removeLast": true,
        "popLast": true,
    ]

    /// The names that a condition declares.
    package var boundNames: [Name] {
        guard case .clauses(let clauses) = kind else { return [] }
        return clauses.flatMap { (clause: Clause) -> [Name] in
            if case .binding(let pattern, _, _) = clause { pattern.names } else { [] }
        }
    }
}

/// One part of a condition.
package enum Clause: Sendable {
    case test(Expression)
    /// It fails if its pattern is one name, and that gets nil.
    case binding(Pattern, Expression, isVariable: Bool)

    var value: Expression {
        switch self {
        case .test(let value), .binding(_, let value, _): value
        }
    }
}

package struct CallSyntax: Sendable {
    package var callee: Expression
    package var arguments: [ArgumentSyntax]
    /// Of the parentheses and the trailing block.
    package var argumentSpan: Span
}

package struct ArgumentSyntax: Sendable {
    package var label: Name?
    package var value: Expression
    /// Written as a block after the call.
    package var isTrailing: Bool

    package init(label: Name? = nil, value: Expression, isTrailing: Bool = false) {
        self.label = label
        self.value = value
        self.isTrailing = isTrailing
    }
}
