import ShapeAnalysis
import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// What a `let` or a `param` first holds in the first frame.
struct ConstantValue {
    private static let mostSeconds: Double = 0.25
    private static let mark: String = "<value>"

    /// As source, and cut short if it is long.
    let text: String
    /// Whether the script had read the clock by then.
    let mayVary: Bool

    /// The script runs with an `assert` after the declaration, which stops it there and tells the value. Top-level
    /// statements with errors are blanked first. Nil if the value depends on one of those, or takes too long.
    init?(of declaration: Declaration, in script: AnalysedScript) {
        guard let statement = script.nodes(holding: declaration.name.span).last(where: \.kind.isStatement),
            statement.kind == .binding || statement.kind == .param, !declaration.isVariable,
            statement.children[0].span.contains(declaration.name.span)
        else { return nil }
        let check: String = "; assert(false, \"\(Self.mark)\\([\(declaration.name.text)])\");"
        let end: Place = script.place(of: statement.span.emptyAtEnd)
        let isOwn: Bool = statement.tree === script.tree
        let deadline: Double = monotonicSeconds() + Self.mostSeconds
        var source: ScriptText = script.source
        source.options.isInterrupted = { monotonicSeconds() > deadline }
        if !isOwn { source.options.unsavedFiles[end.path] = end.ownFile.text(applying: [TextEdit(end.span, check)]) }
        var bytes: [UInt8] = script.tree.file.bytes
        var broken: [Span] =
            script.tree.faults.isEmpty
            ? []
            : script.topLevelSpans { !Parser.parse(SourceFile(name: "", text: script.text(in: $0))).faults.isEmpty }
        repeat {
            for part in broken {
                let changesVariable: Bool = script.analysis.uses.contains { $0.isWrite && part.contains($0.name.span) }
                if part.contains(statement.span) || (changesVariable && part.start < statement.span.start) {
                    return nil
                }
                for index in Int(part.start)..<Int(part.end) { bytes[index] = UInt8(ascii: " ") }
            }
            let place: Int = isOwn ? Int(end.span.start) : bytes.count
            source.text = String(decoding: bytes[..<place] + (isOwn ? check : "").utf8 + bytes[place...], as: UTF8.self)
            let errors: [SourceDiagnostic] = Trial.diagnostics(of: source, seconds: 0).filter { $0.severity == .error }
            if let error = errors.first, let found = error.message.firstRange(of: Self.mark + "[") {
                let value: Substring = error.message[found.upperBound...]
                text = String(value.hasSuffix("]") ? value.dropLast() : value)
                mayVary = error.time != nil
                return
            }
            let file: SourceFile = SourceFile(name: source.name, text: source.text)
            let offsets: [UInt32] = errors.compactMap(\.location).filter { $0.file == source.name }.map {
                $0.offset(in: file)
            }
            .map { $0 > place ? UInt32(max(place, Int($0) - check.utf8.count)) : $0 }
            broken = script.topLevelSpans { offsets.contains(where: $0.touches) }
        } while !broken.isEmpty && monotonicSeconds() < deadline
        return nil
    }
}

extension AnalysedScript {
    /// Of top-level statements, each with the tokens that were skipped in its line.
    fileprivate func topLevelSpans(where isWanted: (Span) -> Bool) -> [Span] {
        var spans: [Span] = []
        for node in tree.root.children {
            let continues: Bool = node.kind == .error && !node.firstToken.startsLine
            spans.append(((continues ? spans.popLast() : nil) ?? node.span).through(node.span))
        }
        return spans.filter(isWanted)
    }
}
