import ShapeAnalysis
import ShapeEngine
import ShapeSyntax

/// All that could be written at a cursor, likeliest first. The editor narrows them down by what is typed.
package struct Completions {
    /// What a suggestion replaces. It ends at the cursor.
    package let typed: Span
    package let suggestions: [Suggestion]

    /// It needs a deep stack.
    package init(at offset: UInt32, in source: ScriptText, catalog: Catalog) throws(EngineError) {
        // With a letter at the cursor, `circle().` is a whole expression, and does not take a word from the next line.
        let bytes: [UInt8] = Array(source.text.utf8)
        let text: String = String(
            decoding: bytes[..<Int(offset)] + [UInt8(ascii: "Z")] + bytes[Int(offset)...], as: UTF8.self)
        let script: AnalysedScript = try AnalysedScript(source.with(text: text), catalog: catalog, probe: offset)
        let token: Token = script.tree.tokens[script.tree.tokenIndex(at: offset)]
        let completer: Completer = Completer(
            script: script, token: token, call: OpenCall(at: token.span.start, in: script.tree))
        var start: UInt32 = token.kind == .name ? token.span.start : offset
        var found: [Suggestion] = token.kind == .name ? completer.words : []
        if token.kind == .string || token.kind == .invalid, script.text(in: token.span).utf8.first == UInt8(ascii: "\"")
        {
            let (folder, suggestions): (String, [Suggestion]) = completer.strings(
                after: script.text(in: Span(token.span.start + 1, offset)))
            (start, found) = (token.span.start + 1 + UInt32(folder.utf8.count), suggestions)
        }
        var seen: Set<String> = []
        typed = Span(start, offset)
        suggestions = found.filter { seen.insert($0.text).inserted }
    }
}
