import Libc
import ShapeAnalysis
import ShapeData
import ShapeEngine
import ShapeLibrary
import ShapeSyntax
import ShapeSystem

/// The names that a record may have, found without running anything.
extension AnalysedScript {
    private static let mostOrigins: Int = 16
    /// Beyond so many looks at parts of a script, one at the whole is quicker.
    private static let mostLooks: Int = 4
    /// A header comes early, so no more of a CSV file is read.
    private static let headerBytes: Int = 32 << 10

    /// The columns of the CSV files that a value is made from, and the fields of the records written there. A function's
    /// parameter could be given any of the script's.
    func fields(of value: SyntaxNode) -> [String] {
        let sources: [SyntaxNode] = files.flatMap(\.tree.recordSources)
        guard !sources.isEmpty else { return [] }
        let origins: [Span]? = origins(of: value)
        let wanted: [SyntaxNode] = sources.filter { (source: SyntaxNode) in
            origins?.contains { $0.contains(source.span) } ?? true
        }
        let keys: [String] = wanted.filter { $0.kind == .field }.compactMap(\.children.first).compactMap {
            (key: SyntaxNode) in
            key.kind == .identifier
                ? text(in: key.span) : key.kind == .string ? try? key.tree.file.string(key.firstToken) : nil
        }
        let tables: [Span] = wanted.filter { $0.kind == .name }.prefix(AnalysedScript.mostOrigins).map(\.span)
        guard !tables.isEmpty else { return keys }
        if origins == nil { refocus(on: tables) }
        return analysis.uses.filter { $0.declaration == nil && tables.contains($0.name.span) }.flatMap(columns) + keys
    }

    /// The code that a value is made from, whose names it leaves resolved. Nil if it could be any.
    private func origins(of value: SyntaxNode) -> [Span]? {
        var origins: [Span] = [value.span]
        // A lone name is in the probe's own statement.
        var resolved: Int = value.kind == .name ? 1 : 0
        var looks: Int = 0
        var next: Int = 0
        while next < origins.count {
            if next == resolved {
                looks += 1
                refocus(on: looks < AnalysedScript.mostLooks ? origins : nil)
                resolved = looks < AnalysedScript.mostLooks ? origins.count : .max
            }
            for use in analysis.uses
            where origins[next].contains(use.name.span) && origins.count < AnalysedScript.mostOrigins {
                guard let declaration = use.declaration else { continue }
                guard let origin = origin(of: declaration) else {
                    if next == 0 { return nil }
                    continue
                }
                if !origins.contains(origin) { origins.append(origin) }
            }
            next += 1
        }
        return origins
    }

    /// The code that gives a name its value: for a block's parameter, what the block is called on.
    private func origin(of declaration: Declaration) -> Span? {
        let nodes: [SyntaxNode] = nodes(holding: declaration.name.span)
        guard
            let owner = nodes.lastIndex(where: {
                $0.kind == .closure || ($0.kind.isStatement && !declaration.name.text.hasPrefix("$"))
                    || $0.kind == .optionalBinding
            })
        else { return nil }
        switch nodes[owner].kind {
        case .closure:
            return nodes[..<owner].last { $0.kind == .call }.map { Span($0.span.start, nodes[owner].span.start) }
        case .function, .shape, .modifier: return declaration.isFunction ? nodes[owner].span : nil
        default: return nodes[owner].children.dropFirst().first?.span
        }
    }

    private func columns(readBy use: Use) -> [String] {
        guard case .call(let call) = use.role,
            let written = call.arguments.first.flatMap({ string(givenBy: $0.value) }),
            let path = try? loader.sandbox.resolve(written.text, from: file(holding: written.span).folder),
            FileStatus(path)?.kind == .file, let file = try? FileDescriptor(path: path, flags: O_RDONLY)
        else { return [] }
        defer { try? file.close() }
        var options: CSVOptions = CSVOptions()
        for argument in call.arguments {
            switch (argument.label?.text, argument.value.kind) {
            case ("separator", .string(let text)): options.separator = text.first
            case ("header", .boolean(let isPresent)): options.header = isPresent ? .line(1) : .absent
            case ("header", .number(let line)) where line >= 1: options.header = Int(exactly: line).map { .line($0) }
            default: break
            }
        }
        let bytes: [UInt8] = (try? file.readSome(atMost: AnalysedScript.headerBytes)) ?? []
        // A longer file is cut after a line, at the first place that is not within a cell or a character.
        let ends: [Int] =
            bytes.count < AnalysedScript.headerBytes
            ? [bytes.count]
            : bytes.indices.filter { bytes[$0] == 10 }.prefix(64).suffix(8).flatMap { [$0 + 1, $0 + 2] }
        return ends.lazy.compactMap {
            try? CSV.parse(Array(bytes.prefix($0)), options: options, memoryLimit: 64 << 20).columns
        }.first ?? []
    }

    /// A literal, or the one that a name is given.
    private func string(givenBy value: Expression) -> (text: String, span: Span)? {
        guard let span = value.name.map({ analysis.declaration(usedAt: $0.span).flatMap(origin) }) ?? value.span,
            let node = nodes(holding: span).last, node.kind == .string, node.span == span
        else { return nil }
        return (try? node.tree.file.string(node.firstToken)).map { ($0, span) }
    }
}

extension SyntaxTree {
    /// The fields that are written out, and each mention of `csv`.
    fileprivate var recordSources: [SyntaxNode] {
        allNodes.filter {
            $0.kind == .field || ($0.kind == .name && file.bytes(in: $0.span).elementsEqual("csv".utf8))
        }
    }
}
