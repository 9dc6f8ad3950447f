import ShapeAnalysis
import ShapeEngine
import ShapeInterpreter
import ShapeSyntax

/// Finds the suggestions for one token.
struct Completer {
    private static let keywords: [String] =
        Token.Kind.keywords.map(\.rawValue) + Parser.contextualKeywords.keys.sorted() + ["guard", "where"]
    /// Finding the details of a declaration takes time, so only the nearest get them.
    private static let mostDetailed: Int = 40

    private static let commonAfterCall: [String] = ["fill", "stroke", "frame", "position", "offset", "opacity"]
    private static let commonAfterName: [String] = ["count", "map", "filter", "x", "y", "fill", "stroke"]

    let script: AnalysedScript
    let token: Token
    let call: OpenCall?

    /// The one that the token is written for.
    var parameter: Signature.Parameter? {
        guard let call, let callable = script.callable(for: call) else { return nil }
        return callable.position(ofLastOf: call.labels).map { callable.parameters[$0].parameter }
    }

    var words: [Suggestion] {
        let before: [Token] = Array(script.tree.tokensBefore(token.span.start).prefix(3))
        let nodes: [SyntaxNode] = script.nodes(holding: token.span).reversed()
        if before.first?.kind == .dot {
            // A decimal point comes before the digits do.
            if before.count > 1, before[1].kind == .number, before[1].span.end == before[0].span.start { return [] }
            // In the REPL, a modifier may start an entry.
            let isMember: Bool =
                before.count == 1 || before[1].kind.endsValue || before[1].kind == .semicolon
                || (before.count > 2 && before[2].kind == .dot)
            return isMember ? members(of: nodes.first { $0.kind == .member }?.children.first, dot: before[0]) : symbols
        }
        if nodes[0].kind == .identifier { return nodes[1].kind == .argument ? labels(ending: "") : [] }
        let startsArgument: Bool = before.first?.kind == .leftParen || before.first?.kind == .comma
        return (startsArgument ? labels(ending: ": ") : []) + declared(areModifiers: false)
            + script.catalog.suggestions.filter { !$0.builtin.isMember }.map(\.suggestion)
            + Completer.keywords.map { Suggestion($0, .keyword) }
    }

    private func declared(areModifiers: Bool) -> [Suggestion] {
        let visible: [Declaration] = script.analysis.visibleAtProbe ?? script.analysis.declarations.filter(\.isTopLevel)
        let wanted: [Declaration] = visible.filter { $0.isModifier == areModifiers && $0.bareName.isName }
        let typed: String = String(script.text(in: token.span).dropLast())
        var detailed: Int = 0
        return wanted.map { (declaration: Declaration) in
            let kind: Suggestion.Kind =
                areModifiers
                ? .modifier : declaration.isFunction ? .function : declaration.isVariable ? .variable : .constant
            guard detailed < Completer.mostDetailed, declaration.bareName.hasPrefix(typed) else {
                return Suggestion(declaration.bareName, kind)
            }
            detailed += 1
            return Suggestion(
                declaration.bareName, kind, detail: script.header(of: declaration),
                summary: script.documentation(of: declaration))
        }
    }

    /// After a call, a graphic is likeliest, and after a name, a record.
    private func members(of receiver: SyntaxNode?, dot: Token) -> [Suggestion] {
        let builtins: [Suggestion] = script.catalog.suggestions.filter(\.builtin.isMember).map(\.suggestion)
        let isAfterCall: Bool = receiver.map { $0.kind == .call } ?? true
        let common: [Suggestion] = (isAfterCall ? Completer.commonAfterCall : Completer.commonAfterName).compactMap {
            (name: String) in builtins.first { $0.label == name }
        }
        let modifiers: [Suggestion] = declared(areModifiers: true) + common + builtins
        guard let receiver, !isAfterCall else { return modifiers }
        let fields: [Suggestion] = script.fields(of: receiver).map { (name: String) in
            guard !name.isName else { return Suggestion(name, .field) }
            var subscripted: Suggestion = Suggestion(name, .field, text: "[\(name.source)]")
            subscripted.reach = token.span.start - dot.span.start
            return subscripted
        }
        return fields + modifiers
    }

    private func labels(ending: String) -> [Suggestion] {
        guard let call, call.isDirect, let callable = script.callable(for: call), !callable.isVariadic else {
            return []
        }
        let given: Set<Int> = Set(
            call.labels.indices.dropLast().prefix(callable.parameters.count).compactMap {
                callable.position(ofLastOf: Array(call.labels[...$0]))
            })
        return callable.parameters.enumerated().filter { !given.contains($0.offset) }.map(\.element).map {
            (parameter: Signature.Parameter, text: String) in
            Suggestion(
                parameter.labels[0] + ":", .label, text: parameter.labels[0] + ending, detail: text,
                summary: parameter.typeDescription.map(Prose.markdown))
        }
    }

    /// Those that a built-in takes, or else those that the script has written elsewhere.
    private var symbols: [Suggestion] {
        if let own = parameter?.symbols, !own.isEmpty { return own.map { Suggestion($0, .symbol) } }
        let written: [String] = script.files.flatMap { $0.tree.allNodes.filter { $0.kind == .symbol } }
            .filter { !$0.span.contains(token.span) }.compactMap(\.children.first).map { script.text(in: $0.span) }
        return Set(written).sorted().map { Suggestion($0, .symbol) }
    }
}

extension Token.Kind {
    var endsValue: Bool {
        [.name, .shorthand, .number, .color, .string, .stringEnd, .rightParen, .rightBracket, .rightBrace, .not]
            .contains(self)
    }
}
