import ShapeEditing
import ShapeEngine
import ShapeSyntax
import ShapeSystem
import TestSupport
import Testing

@Suite struct EditingPropertyTests {
    @Test func everyAnswerLiesInsideAScriptThatIsHalfTyped() throws {
        var generator = SeededGenerator(seed: 17)
        try Threads.withDeepStack {
            let catalog = Catalog()
            for whole in try Corpus.scripts().shuffled(using: &generator).prefix(250).map(Array.init) {
                let cut = generator.int(in: 0...whole.count)
                let (head, tail) = (String(whole[..<cut]), String(whole[cut...].dropFirst(generator.int(in: 0...12))))
                let source = ScriptText(head + tail, name: "a", folder: Corpus.root, options: LoadedScript.Options())
                let script = try AnalysedScript(source, catalog: catalog)
                let (offset, file) = (UInt32(head.utf8.count), Span(0, script.tree.file.end))
                let spans = script.highlights.map(\.span)
                try #require(zip(spans, spans.dropFirst()).allSatisfy { $0.end <= $1.start }, "\(source.text)")
                let others =
                    script.swatches.map(\.span) + script.occurrences(at: offset)
                    + Symbol.all(in: script.tree.root).map(\.span)
                try #require((spans + others).allSatisfy(file.contains), "\(source.text)")
                try #require(script.help(at: offset)?.span.touches(offset) ?? true, "\(source.text)")
                try #require(
                    script.signature(at: offset).map { $0.position ?? -1 < $0.callable.parameters.count } ?? true,
                    "\(source.text)")
                let completions = try Completions(at: offset, in: source, catalog: catalog)
                try #require(completions.typed.end == offset && completions.typed.start <= offset, "\(source.text)")
            }
        }
    }
}
