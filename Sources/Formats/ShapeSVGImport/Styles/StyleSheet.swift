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
                if head.hasPrefix("@import") || head.hasPrefix("@media") || head.hasPrefix("@supports") {
                    skipped.append(head)
                }
                continue
            }
            let declarations: [Declaration] = Declaration.list(body)
            for source in head.split(separator: ",") where !declarations.isEmpty {
                guard let selector = Selector(source) else {
                    skipped.append(source.trimmed)
                    continue
                }
                index[selector.key, default: []].append(rules.count)
                rules.append(Rule(selector: selector, declarations: declarations))
            }
        }
        return skipped
    }

    /// Those that may match, from the weakest to the strongest.
    func candidates(for element: Element) -> [Rule] {
        guard !rules.isEmpty else { return [] }
        let keys: [String] = ["", element.name, "#" + (element["id"] ?? "")] + element.classes.map { "." + $0 }
        return Set(keys).flatMap { index[$0] ?? [] }.sorted {
            (rules[$0].selector.weight, $0) < (rules[$1].selector.weight, $1)
        }
        .map { rules[$0] }
    }

    static func withoutComments(_ text: some StringProtocol) -> String {
        var kept: [UInt8] = []
        var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
        while let byte = rest.popFirst() {
            guard byte == UInt8(ascii: "/"), rest.first == UInt8(ascii: "*") else {
                kept.append(byte)
                continue
            }
            rest.removeFirst()
            while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest.removeFirst() }
            rest = rest.dropFirst(2)
        }
        return String(decoding: kept, as: UTF8.self)
    }
}
