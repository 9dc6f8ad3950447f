import ShapeEngine
import ShapeSyntax

/// A span of some file, which stays the same whichever script has imported it.
package struct Place: Hashable, Comparable {
    package let path: String
    /// From the start of its own file.
    package let span: Span
    fileprivate let file: SourceFile

    /// Its file as if no script had imported it.
    package var ownFile: SourceFile { SourceFile(name: path, text: file.text(applying: [])) }

    package static func == (a: Place, b: Place) -> Bool { a.path == b.path && a.span == b.span }
    package static func < (a: Place, b: Place) -> Bool { (a.path, a.span.start) < (b.path, b.span.start) }

    package func hash(into hasher: inout Hasher) { hasher.combine(span) }
}

extension AnalysedScript {
    func place(of span: Span) -> Place {
        let holder: ModuleLoader.File = file(holding: span)
        let file: SourceFile = holder.tree.file
        return Place(
            path: holder.path ?? source.name, span: Span(span.start - file.base, span.end - file.base), file: file)
    }
}
