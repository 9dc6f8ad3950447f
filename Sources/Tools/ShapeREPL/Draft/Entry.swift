import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// A text that was typed or loaded, cut into its statements.
struct Entry {
    let source: SourceFile
    private(set) var items: [Item] = []
    private(set) var shebang: String = ""
    /// The comments after the last statement.
    private(set) var tail: String = ""

    init(_ text: String, name: String = "<input>") throws(EngineError) {
        var sources: SourceMap = SourceMap()
        source = sources.add(name: name, text: text)
        let faults: [Fault] = Threads.withDeepStack {
            let tree: SyntaxTree = Parser.parse(source)
            if tree.faults.isEmpty { cut(tree) }
            return tree.faults
        }
        guard faults.isEmpty else { throw EngineError(Faults(faults).all, in: sources) }
    }

    private mutating func cut(_ tree: SyntaxTree) {
        var next: Int = 0
        if tree.tokens[0].kind == .shebang {
            shebang = source.text(in: tree.tokens[0].span) + "\n"
            next = 1
        }
        for node in tree.root.children {
            let lead: String = comments(in: tree.tokens[next..<node.tokenRange.lowerBound])
            next = node.tokenRange.upperBound
            if let after = tree.tokens[next...].firstIndex(where: { !$0.isFiller }),
                tree.tokens[after].kind == .lineComment
            {
                next = after + 1
            }
            if let item = Item(node, lead: lead, span: node.span.through(tree.tokens[next - 1].span)) {
                items.append(item)
            }
        }
        tail = comments(in: tree.tokens[next...].dropLast())
    }

    /// The whole lines of comments and blanks between two statements.
    private func comments(in gap: ArraySlice<Token>) -> String {
        var tokens: ArraySlice<Token> = gap.drop(while: \.isFiller)
        // The first line end belongs to what comes before.
        if gap.startIndex > 0, tokens.first?.kind == .lineEnd { tokens.removeFirst() }
        if tokens.last?.kind == .spaces { tokens.removeLast() }
        guard let first = tokens.first, let last = tokens.last else { return "" }
        let text: String = source.text(in: first.span.through(last.span))
        return text.utf8.last == UInt8(ascii: "\n") ? text : text + "\n"
    }
}

extension Token {
    fileprivate var isFiller: Bool { kind == .spaces || kind == .semicolon }
}
