import ShapeAnalysis
import ShapeEngine
import ShapeSyntax

/// Where one name is written, in every script of a workspace that can see it.
package struct References {
    /// In order.
    package let places: [Place]
    package let declaration: Place
    private let scripts: [AnalysedScript]
    private let workspace: Workspace
    /// If the name is also a parameter's label: that, and the labels beside it.
    private let labels: (own: String, others: [String])?

    /// Nil if no name that a script declares is at the offset.
    package init?(at offset: UInt32, in script: AnalysedScript, of workspace: Workspace, isCancelled: () -> Bool)
        throws(EngineError)
    {
        guard let start = script.mention(at: offset)?.declaration else { return nil }
        let linked: [Declaration] = script.linked(with: [start])
        let targets: Set<Place> = Set(linked.map { script.place(of: $0.name.span) })
        let home: Place = script.place(of: start.name.span)
        var scripts: [AnalysedScript] = [script]
        // The parameter of an exported function is a label in other files.
        if linked.contains(where: \.isTopLevel)
            || script.nodes(holding: start.name.span).dropLast().last?.kind == .parameter
        {
            for path in try workspace.scripts(around: home.path, isCancelled: isCancelled)
            where path != script.source.name {
                guard !isCancelled(), let other = workspace.script(at: path), other.text.contains("import"),
                    let analysed = try? AnalysedScript(other, catalog: script.catalog),
                    analysed.files.contains(where: { $0.path == home.path })
                else { continue }
                scripts.append(analysed)
            }
        }
        let found: [Place] = scripts.flatMap { (script: AnalysedScript) in
            let own: [Declaration] = script.analysis.declarations.filter {
                $0.name.text == start.name.text && targets.contains(script.place(of: $0.name.span))
            }
            let wanted: Set<Int> = Set(script.linked(with: own).map(\.index))
            return script.mentions.filter { wanted.contains($0.declaration.index) }.map { script.place(of: $0.span) }
        }
        places = Set(found).sorted()
        declaration = home
        self.scripts = scripts
        self.workspace = workspace
        labels = script.labels(around: start)
    }

    /// Throws unless writing the name in all the places leaves every name with its meaning.
    package func checkRenaming(to name: String) throws(EngineError) {
        let tokens: [Token] = Lexer(SourceFile(name: "", text: name)).tokens
        guard tokens.map(\.kind) == [.name, .end], name != "_" else {
            throw EngineError("\(name.source) \(name.isName ? "is a keyword" : "is not a name")", cause: .options)
        }
        if let labels {
            guard !labels.others.contains(name) else {
                throw EngineError("another parameter has the label '\(name)'", cause: .options)
            }
            if let call = scripts.lazy.compactMap({ $0.untracedCall(withLabel: labels.own) }).first {
                throw EngineError(
                    "the label '\(labels.own)' at \(call) may be this parameter's, or another's", cause: .options)
            }
        }
        var renamed: Workspace = workspace
        for (path, places) in Dictionary(grouping: places, by: \.path) {
            renamed.texts[path] = places[0].ownFile.text(applying: places.map { TextEdit($0.span, name) })
        }
        for before in scripts {
            guard let source = renamed.script(at: before.source.name) else { continue }
            let after: AnalysedScript = try AnalysedScript(source, catalog: before.catalog)
            guard after.meanings == before.meanings, after.analysis.faults.count <= before.analysis.faults.count else {
                throw EngineError("'\(name)' already means something else in \(source.name)", cause: .options)
            }
        }
    }
}

extension AnalysedScript {
    /// The name at an offset, if a script has chosen it. `self` and `$0` are the language's own.
    package func renamable(at offset: UInt32) -> Span? {
        mention(at: offset).flatMap {
            $0.declaration.name.span.start < $0.declaration.name.span.end && $0.declaration.bareName.isName
                ? $0.span : nil
        }
    }

    fileprivate func labels(around declaration: Declaration) -> (own: String, others: [String])? {
        let nodes: [SyntaxNode] = nodes(holding: declaration.name.span).reversed()
        guard nodes.count > 2, nodes[1].kind == .parameter else { return nil }
        func label(of parameter: SyntaxNode) -> String? {
            parameter.children.map { text(in: $0.span) }.first { $0 != "_" }
        }
        guard label(of: nodes[1]) == declaration.name.text else { return nil }
        return (declaration.name.text, nodes[2].children.filter { $0.span != nodes[1].span }.compactMap(label))
    }

    /// One through a name that could hold any function, or one that an error has left unread.
    fileprivate func untracedCall(withLabel label: String) -> Location? {
        var known: Set<Span> = []
        for use in analysis.uses {
            guard case .call(let call) = use.role else { continue }
            let isKnown: Bool =
                use.declaration.map { parameters(of: $0) != nil }
                ?? (catalog.builtin(named: use.name.text, isCalled: true) != nil || !use.name.text.hasPrefix("."))
            if isKnown { known.formUnion(call.arguments.compactMap(\.label?.span)) }
        }
        let written: [Span] = files.flatMap { $0.tree.allNodes.filter { $0.kind == .argument || $0.kind == .error } }
            .flatMap { (node: SyntaxNode) in
                let parts: [SyntaxNode.Element] = node.parts
                return zip(parts, parts.dropFirst()).filter {
                    $1.token?.kind == .colon || $1.node?.firstToken.kind == .colon
                }.compactMap { (word: SyntaxNode.Element, _) in word.token?.span ?? word.node?.span }
            }
        return written.first { text(in: $0) == label && !known.contains($0) }.flatMap(loader.sources.location)
    }

    fileprivate var meanings: [Int?] { analysis.uses.map(\.declaration?.index) }

    /// In `if let x { … }`, one word is both a use and a declaration, so the two go by one name.
    fileprivate func linked(with declarations: [Declaration]) -> [Declaration] {
        var neighbours: [Int: [Int]] = [:]
        for inner in analysis.declarations {
            guard let outer = analysis.declaration(usedAt: inner.name.span) else { continue }
            neighbours[inner.index, default: []].append(outer.index)
            neighbours[outer.index, default: []].append(inner.index)
        }
        var waiting: [Int] = declarations.map(\.index)
        var found: Set<Int> = Set(waiting)
        while let next = waiting.popLast() { waiting += (neighbours[next] ?? []).filter { found.insert($0).inserted } }
        return found.map { analysis.declarations[$0] }
    }
}
