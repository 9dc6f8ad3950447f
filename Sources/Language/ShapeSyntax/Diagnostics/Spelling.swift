/// Wording that every kind of "unknown name" error shares.
package enum Spelling {
    /// The candidate that `word` is most likely a slip for.
    package static func closest(to word: String, among candidates: some Sequence<String>) -> String? {
        allClosest(to: word, among: candidates).min()
    }

    /// Several, if they are equally near.
    package static func allClosest(to word: String, among candidates: some Sequence<String>) -> Set<String> {
        guard word.utf8.count <= 64 else { return [] }
        let typed: [UInt8] = Array(word.lowercased().utf8)
        var best: (distance: Int, names: Set<String>) = (.max, [])
        for name in candidates where name != word && abs(name.utf8.count - typed.count) <= 3 {
            let distance: Int = distance(typed, Array(name.lowercased().utf8))
            // Two slips, one of them in the first letter, make another word.
            let slips: Int =
                name.lowercased().utf8.first == typed.first ? (typed.count + 1) / 3 : min(1, typed.count / 2)
            let isNear: Bool = distance <= slips && distance < name.utf8.count
            if isNear, distance < best.distance { best = (distance, []) }
            if isNear, distance == best.distance { best.names.insert(name) }
        }
        return best.names
    }

    package static func suggestion(for word: String, among candidates: some Sequence<String>, prefix: String = "")
        -> String?
    {
        closest(to: word, among: candidates).map { "did you mean '\(prefix)\($0)'?" }
    }

    /// A suggestion if there is one, and then the names that there are.
    package static func choices(for word: String, among names: [String]) -> String {
        let listed: String = "it has \(list(names, joinedBy: "and"))"
        return suggestion(for: word, among: names).map { "\($0) (\(listed))" } ?? listed
    }

    /// "a, b or c", cut short when it is long.
    package static func list(_ items: [String], joinedBy conjunction: String = "or") -> String {
        guard items.count > 1, let last = items.last else { return items.first ?? "none" }
        guard items.count <= 40 else {
            return items.prefix(30).joined(separator: ", ") + " and \(items.count - 30) more"
        }
        return "\(items.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
    }

    /// "1 item", "2 items".
    package static func count(_ number: Int, _ noun: String) -> String {
        "\(grouped(number)) \(noun)\(number == 1 ? "" : "s")"
    }

    /// With commas between thousands.
    package static func grouped(_ number: Int) -> String {
        number < 1000 ? String(number) : grouped(number / 1000) + "," + String(String(1000 + number % 1000).dropFirst())
    }

    /// Edits between two words, where swapping neighbours is one edit.
    private static func distance(_ a: [UInt8], _ b: [UInt8]) -> Int {
        var older: [Int] = []
        var previous: [Int] = Array(0...b.count)
        for i in a.indices {
            var row: [Int] = [i + 1]
            for j in b.indices {
                var cost: Int = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (a[i] == b[j] ? 0 : 1))
                if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, older[j - 1] + 1) }
                row.append(cost)
            }
            older = previous
            previous = row
        }
        return previous[b.count]
    }
}
