import ShapeAnalysis
import ShapeEngine
import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax

extension AnalysedScript {
    /// What there is to say of the word at an offset. For a constant, this runs the script for a moment.
    package func help(at offset: UInt32) -> (span: Span, paragraphs: [Prose])? {
        if let mention = mention(at: offset) { return (mention.span, help(for: mention.declaration)) }
        guard let index = word(at: offset) else { return nil }
        let span: Span = tree.tokens[index].span
        let nodes: [SyntaxNode] = tree.nodes(holdingToken: index).reversed()
        let paragraphs: [Prose]? =
            switch (nodes[0].kind, nodes.dropFirst().first?.kind) {
            case (.name, _): help(forBuiltin: text(in: span), isCalled: true)
            case (.identifier, .member): help(forBuiltin: "." + text(in: span), isCalled: nodes[2].kind == .call)
            case (.identifier, .argument): nodes[0].nextToken.flatMap { help(forLabelBefore: $0.span.end) }
            default: nil
            }
        return paragraphs.map { (span, $0) }
    }

    private func help(forBuiltin name: String, isCalled: Bool) -> [Prose]? {
        guard let builtin = catalog.builtin(named: name, isCalled: isCalled) else { return nil }
        let notes: String = builtin.parameterNotes.map { "- " + $0 }.joined(separator: "\n")
        return [.code(builtin.signatureText), .markdown(builtin.summary)] + (notes.isEmpty ? [] : [.markdown(notes)])
            + [.code(builtin.example)]
    }

    private func help(forLabelBefore offset: UInt32) -> [Prose]? {
        guard let (callable, position) = signature(at: offset), let position else { return nil }
        let (parameter, text): (Signature.Parameter, String) = callable.parameters[position]
        return [.code(text)] + (parameter.typeDescription.map { [.markdown($0)] } ?? [])
    }

    private func help(for declaration: Declaration) -> [Prose] {
        let value: Prose? = ConstantValue(of: declaration, in: self).map {
            .code("\(declaration.bareName) = \($0.text)" + ($0.mayVary ? "  // at t = 0" : ""))
        }
        return [.code(header(of: declaration)), documentation(of: declaration), value].compactMap { $0 }
    }

    /// The start of what declares it, on one line.
    func header(of declaration: Declaration) -> String {
        guard
            let owner = nodes(holding: declaration.name.span).last(where: { $0.kind.isStatement || $0.kind == .closure }
            ),
            declaration.name.span.start < declaration.name.span.end
        else { return declaration.bareName }
        let body: SyntaxNode? = owner.children.first { $0.kind == .block || $0.kind.isStatement }
        return excerpt(of: Span(owner.span.start, body?.span.start ?? owner.span.end))
    }

    func documentation(of declaration: Declaration) -> Prose? {
        nodes(holding: declaration.name.span).dropLast().last { $0.kind != .patternList }?.documentation.map(
            Prose.plain)
    }

    /// On one line, and short.
    func excerpt(of span: Span) -> String {
        let bytes: ArraySlice<UInt8> = file(holding: span).tree.file.bytes(in: span).prefix(2_000)
        let line: String = String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isWhitespace).joined(
            separator: " ")
        return line.count > 120 ? line.prefix(120) + "…" : line
    }
}
