import ShapeAnalysis
import ShapeEngine
import ShapeLibrary
import ShapeSyntax

/// A place where a declared name is written.
struct Mention {
    let span: Span
    let declaration: Declaration
    let isDeclaration: Bool
}

extension AnalysedScript {
    /// The name under a cursor, or else the one that ends there. It is an index into the tokens.
    func word(at offset: UInt32) -> Int? {
        [offset, max(offset, 1) - 1].map(tree.tokenIndex).first {
            tree.tokens[$0].kind.isWord || tree.tokens[$0].kind == .shorthand
        }
    }

    func mention(at offset: UInt32) -> Mention? {
        guard let span = word(at: offset).map({ tree.tokens[$0].span }) else { return nil }
        if let used = analysis.declaration(usedAt: span) {
            return Mention(span: span, declaration: used, isDeclaration: false)
        }
        if let own = analysis.declaration(at: span) {
            return Mention(span: span, declaration: own, isDeclaration: true)
        }
        return analysis.uses.lazy.flatMap(labels).first { $0.span == span }
    }

    /// In the script and in its imports.
    var mentions: [Mention] {
        let declared: [Mention] = analysis.declarations.map {
            Mention(span: $0.name.span, declaration: $0, isDeclaration: true)
        }
        let used: [Mention] = analysis.uses.flatMap { (use: Use) in
            (use.declaration.map { [Mention(span: use.name.span, declaration: $0, isDeclaration: false)] } ?? [])
                + labels(in: use)
        }
        return (declared + used).filter { $0.span.start < $0.span.end }
    }

    /// A parameter's name is also its label, unless it has one of its own.
    private func labels(in use: Use) -> [Mention] {
        guard case .call(let call) = use.role, let callee = use.declaration else { return [] }
        return call.arguments.compactMap(\.label).compactMap { (label: Name) in
            parameters(of: callee)?.first { $0.label == label.text && $0.name.text == label.text }
                .flatMap { analysis.declaration(at: $0.name.span) }
                .map { Mention(span: label.span, declaration: $0, isDeclaration: false) }
        }
    }

    /// Nil unless it is a function, or a constant that is given a block.
    func parameters(of declaration: Declaration) -> [FunctionSyntax.Parameter]? {
        if case .function(let syntax) = declaration.kind {
            return Array(syntax.parameters.dropFirst(declaration.isModifier ? 1 : 0))
        }
        if let known = blockParameters[declaration.index] { return known }
        let found: [FunctionSyntax.Parameter]? = declaration.isVariable ? nil : parameters(ofBlockGivenTo: declaration)
        blockParameters[declaration.index] = .some(found)
        return found
    }

    private func parameters(ofBlockGivenTo declaration: Declaration) -> [FunctionSyntax.Parameter]? {
        guard let binding = nodes(holding: declaration.name.span).dropLast().last, binding.kind == .binding,
            binding.children.last?.kind == .closure,
            case .binding(_, let value, _) = Module(statements: [binding], in: binding.tree.file).statements[0].kind,
            case .closure(let syntax) = value.kind
        else { return nil }
        return syntax.parameters
    }

    /// The declaration of the name at an offset, or the start of the file that is imported there.
    package func definition(at offset: UInt32) -> Place? {
        if let mention = mention(at: offset) { return place(of: mention.declaration.name.span) }
        for statement in loader.modules.last?.statements ?? [] where statement.span.touches(offset) {
            guard case .import(let written, _) = statement.kind,
                let path = try? loader.sandbox.resolve(written, from: source.folder)
            else { continue }
            return files.first { $0.path == path }.map { place(of: $0.tree.tokens[0].span.emptyAtStart) }
        }
        return nil
    }

    /// The mentions in this file of the name at an offset.
    package func occurrences(at offset: UInt32) -> [Span] {
        guard let wanted = mention(at: offset)?.declaration else { return [] }
        return mentions.filter { $0.declaration === wanted && $0.span.end <= tree.file.end }.map(\.span)
    }
}

extension Declaration {
    var isModifier: Bool { name.text.hasPrefix(".") }
    /// Without a modifier's dot.
    var bareName: String { String(name.text.drop { $0 == "." }) }
}
