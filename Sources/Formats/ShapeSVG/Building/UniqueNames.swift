/// Makes valid, distinct XML ids from a script's own names.
struct UniqueNames {
    private var taken: Set<String> = []
    private var repeats: [String: Int] = [:]

    /// What a name may not hold becomes `_`, and a repeat gets `-2`, `-3` and so on.
    mutating func id(for name: String) -> String {
        var base: String = String(String.UnicodeScalarView(name.unicodeScalars.map { Self.isAllowed($0) ? $0 : "_" }))
        if base.unicodeScalars.first.map({ $0 < "A" }) ?? true { base = "_" + base }
        var id: String = base
        while !taken.insert(id).inserted {
            repeats[base, default: 1] += 1
            id = "\(base)-\(repeats[base, default: 1])"
        }
        return id
    }

    private static func isAllowed(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "-", ".": true
        default: scalar.value >= 0xC0 && scalar.properties.isAlphabetic
        }
    }
}
