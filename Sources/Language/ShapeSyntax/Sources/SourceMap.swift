/// Every file of one script.
package struct SourceMap: Sendable {
    package private(set) var files: [SourceFile] = []

    package init() {}

    package mutating func add(name: String, text: String) -> SourceFile {
        let file: SourceFile = SourceFile(name: name, text: text, base: files.last.map { $0.end + 1 } ?? 0)
        files.append(file)
        return file
    }

    package func file(containing span: Span) -> SourceFile? {
        files.last { (file: SourceFile) in file.base <= span.start && span.end <= file.end }
    }

    package func location(of span: Span) -> Location? { file(containing: span)?.location(of: span) }
}
