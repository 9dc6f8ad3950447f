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
    /// A header comes early, so no more of a CSV file is read.
    private static let headerBytes: Int = 32 << 10

    /// The columns of the CSV files that a value is made from, and the fields of the records written there. A function's
    /// parameter could be given any of the script's.
    func fields(of value: SyntaxNode) -> [String] {
        // Following names takes the whole analysis, which is of no use without records.
        guard files.contains(where: \.tree.mayHaveRecords) else { return [] }
        widen()
        var origins: [Span] = [value.span]
        var isAnything: Bool = false
        var next: Int = 0
        while next < min(origins.count, AnalysedScript.mostOrigins) {
            for use in analysis.uses
            where origins[next].contains(use.name.span) && origins.count < AnalysedScript.mostOrigins {
                guard let declaration = use.declaration else { continue }
                guard let origin = origin(of: declaration) else {
                    isAnything = isAnything || next == 0
                    continue
                }
                if !origins.contains(origin) { origins.append(origin) }
            }
            next += 1
        }
        let isOrigin: (Span) -> Bool = { (span: Span) in isAnything || origins.contains { $0.contains(span) } }
        let tables: [Use] = analysis.uses.filter {
            $0.name.text == "csv" && $0.declaration == nil && isOrigin($0.name.span)
        }
        let keys: [SyntaxNode] = files.flatMap { $0.tree.allNodes.filter { $0.kind == .field && isOrigin($0.span) } }
            .compactMap(\.children.first)
        return tables.prefix(AnalysedScript.mostOrigins).flatMap(columns)
            + keys.compactMap { (key: SyntaxNode) in
                key.kind == .identifier
                    ? text(in: key.span) : key.kind == .string ? try? key.tree.file.string(key.firstToken) : nil
            }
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
    fileprivate var mayHaveRecords: Bool {
        allNodes.contains {
            $0.kind == .field || ($0.kind == .name && file.bytes(in: $0.span).elementsEqual("csv".utf8))
        }
    }
}
