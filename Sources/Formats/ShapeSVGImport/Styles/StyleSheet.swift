/// One `name: value` of CSS.
struct Declaration {
    let property: Property
    let value: String
    let isImportant: Bool

    /// Those of a `style` attribute or of a rule. Properties that change no picture are left out.
    static func list(_ text: some StringProtocol) -> [Declaration] {
        StyleSheet.withoutComments(text).split(separator: ";").flatMap { (entry: Substring) -> [Declaration] in
            guard let colon = entry.firstIndex(of: ":") else { return [] }
            let name: String = entry[..<colon].trimmed.lowercased()
            let words: [Substring] = entry[colon...].dropFirst().split(separator: "!", maxSplits: 1)
            let properties: [Property] =
                name == "marker" ? [.markerStart, .markerMid, .markerEnd] : [Property.byName[name]].compactMap { $0 }
            return properties.map {
                Declaration(property: $0, value: words.first?.trimmed ?? "", isImportant: words.count > 1)
            }
        }
    }
}

/// The rules of a file's `style` elements.
struct StyleSheet {
    struct Rule {
        let selector: Selector
        let weight: Int
        let declarations: [Declaration]
    }

    private(set) var rules: [Rule] = []
    /// Indexes of rules, by `Selector.key`.
    private var index: [String: [Int]] = [:]

    /// Gives the rules that it cannot follow.
    mutating func add(_ text: String) -> [String] {
        var skipped: [String] = []
        var rest: Substring = StyleSheet.withoutComments(text)[...]
        while let open = rest.firstIndex(where: { $0 == "{" || $0 == ";" }) {
            let head: String = rest[..<open].trimmed
            var depth: Int = 0
            let close: String.Index =
                rest[open...].firstIndex {
                    depth += $0 == "{" ? 1 : $0 == "}" ? -1 : 0
                    return depth == 0
                } ?? rest.endIndex
            let body: Substring = rest[open..<close].dropFirst()
            rest = rest[close...].dropFirst()
            guard !head.hasPrefix("@") else {
                // These show only through text or animations, which have their own warnings.
                let harmless: [String] = [
                    "@font-face", "@charset", "@keyframes", "@-webkit-keyframes", "@namespace", "@page",
                ]
                if !harmless.contains(where: head.hasPrefix) { skipped.append(head) }
                continue
            }
            let declarations: [Declaration] = Declaration.list(body)
            for source in head.split(separator: ",") where !declarations.isEmpty {
                guard let selector = Selector(source) else {
                    skipped.append(source.trimmed)
                    continue
                }
                index[selector.key, default: []].append(rules.count)
                rules.append(Rule(selector: selector, weight: selector.weight, declarations: declarations))
            }
        }
        return skipped
    }

    /// Those that may match, from the weakest to the strongest.
    func candidates(for element: Element) -> [Rule] {
        guard !rules.isEmpty else { return [] }
        let keys: [String] = ["", element.name, "#" + (element["id"] ?? "")] + element.classes.map { "." + $0 }
        return Set(keys).flatMap { index[$0] ?? [] }.sorted {
            (rules[$0].weight, $0) < (rules[$1].weight, $1)
        }
        .map { rules[$0] }
    }

    /// It also drops HTML's comment marks, and the signs inside strings that would end a rule or a declaration.
    static func withoutComments(_ text: some StringProtocol) -> String {
        var kept: [UInt8] = []
        var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
        var quote: UInt8?
        while let byte = rest.first {
            if quote == nil, rest.starts(with: "/*".utf8) {
                rest.removeFirst(2)
                while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest.removeFirst() }
                rest = rest.dropFirst(2)
            } else if quote == nil, rest.starts(with: "<!--".utf8) || rest.starts(with: "-->".utf8) {
                rest.removeFirst(byte == UInt8(ascii: "<") ? 4 : 3)
            } else {
                if byte == quote || byte == UInt8(ascii: "\n") {
                    quote = nil
                } else if quote == nil, "'\"".utf8.contains(byte) {
                    quote = byte
                }
                if quote == nil || !"{};".utf8.contains(byte) { kept.append(byte) }
                rest.removeFirst()
            }
        }
        return String(decoding: kept, as: UTF8.self)
    }
}
