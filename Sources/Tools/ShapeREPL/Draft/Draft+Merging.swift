import ShapeAnalysis
import ShapeEngine
import ShapeSyntax

/// Where the statements of an entry go.
extension Draft {
    /// Gives whether anything was replaced. With `usesOldValues`, a definition that names itself means its old value.
    mutating func merge(_ entry: Entry, usesOldValues: Bool) throws(EngineError) -> Bool {
        var hasReplaced: Bool = false
        for var item in entry.items {
            item.lead = tail + item.lead
            tail = ""
            let names: [String] = item.names
            if !names.isEmpty, let first = items.firstIndex(where: { $0.declared.contains { names.contains($0.text) } })
            {
                try replace(from: first, with: item, usesOldValues: usesOldValues)
                hasReplaced = true
            } else if item.kind == .scene, case let readers = Draft.sceneReaders.subtracting(self.names),
                let first = items.firstIndex(where: {
                    $0.effects.mayDraw || !$0.uses.isDisjoint(with: readers)
                })
            {
                items.insert(item, at: first)
                try raiseNeeds(of: first)
            } else {
                // A function is seen from above too, where it may take a built-in's place.
                hasReplaced = hasReplaced || (item.kind == .function && !Draft.builtins.isDisjoint(with: names))
                items.append(item)
            }
        }
        tail += entry.tail
        return hasReplaced
    }

    private mutating func replace(from first: Int, with new: Item, usesOldValues: Bool) throws(EngineError) {
        let names: Set<String> = Set(new.names)
        var aliases: [String: String] = [:]
        if usesOldValues, new.kind != .function {
            let taken: Set<String> = self.names.union(items.flatMap(\.uses))
            for name in names.intersection(new.uses) {
                aliases[name] = (1...).lazy.map { "\(name)_\($0)" }.first { !taken.contains($0) }
            }
        }
        var item: Item = try new.renamingUses(aliases)
        var kept: [Item] = []
        for old in items[first...] {
            if old.names.contains(where: { !names.contains($0) || aliases[$0] != nil }) {
                kept.append(try old.renamingDeclarations { aliases[$0] ?? (names.contains($0) ? "_" : nil) })
            } else if !old.declared.isEmpty {
                item.lead = item.lead.trimmed.isEmpty ? old.lead : item.lead
            } else if old.effects.writes.contains(where: { aliases[$0] != nil }) {
                kept.append(try old.renamingUses(aliases))
            } else if old.kind != .overwrite || names.isDisjoint(with: old.effects.writes) {
                // An overwrite is left out, since it would hide the new value.
                kept.append(old)
            }
        }
        for name in names {
            if let alias = aliases[name] { parameters[alias] = parameters[name] }
            parameters[name] = nil
        }
        items.replaceSubrange(first..., with: [item] + kept)
        try raiseNeeds(of: first)
    }

    /// Moves what a statement needs from below it to just above it.
    private mutating func raiseNeeds(of index: Int) throws(EngineError) {
        let item: Item = items[index]
        let later: [Int] = needs(of: index).filter {
            $0 > index && items[$0].effects.writes.isDisjoint(with: item.names)
        }
        let own: Set<String> = Set(item.names)
        if item.kind != .function, let name = item.names.first,
            let other = later.first(where: { items[$0].kind != .function && !items[$0].uses.isDisjoint(with: own) }),
            let dependent = items[other].names.first
        {
            let place: Span = item.effects.names.first { $0.text == dependent }?.span ?? item.span
            let diagnostic: SourceDiagnostic = SourceDiagnostic(
                "'\(name)' cannot use '\(dependent)', which is worked out from '\(name)'",
                hint: "give the new value another name",
                location: SourceDiagnostic.Location(item.source.location(of: place)))
            throw EngineError([diagnostic], cause: .script)
        }
        let raised: [Item] = later.map { items[$0] }
        for place in later.reversed() { items.remove(at: place) }
        items.insert(contentsOf: raised, at: index)
    }
}
