import ShapeSystem

/// What a frame has found out about the characters of its longer strings, so that each is split or counted only once.
struct CharacterCache {
    /// A shorter string is as quick to split again.
    static let fewestBytes: Int = 32
    /// With a dictionary's spare room.
    static let bytesPerEntry: Int = 96

    /// Bytes in the arena never change, so their place stands for them.
    struct Key: Hashable {
        let start: UnsafeRawPointer
        let count: Int
    }

    var entries: [Key: (count: Int, characters: Items?)] = [:]
}

extension Machine {
    /// Each character as a string that shares the bytes of the whole.
    func characters(of string: Value) throws -> Items {
        if let known = known(about: string)?.characters { return known }
        try spend(Cost.splittingString(bytes: string.count))
        var list: Value = try arena.emptyList(capacity: 0)
        var start: Int = 0
        for character in string.string ?? "" {
            let end: Int = start + character.utf8.count
            try arena.append(arena.substring(of: string, bytes: start..<end), to: &list)
            start = end
        }
        let characters: Items = Items(first: list.firstItem, count: list.count)
        try remember(string, count: characters.count, characters: characters)
        return characters
    }

    package func characterCount(of string: Value) throws -> Int {
        if let known = known(about: string) { return known.count }
        try spend(Cost.countingCharacters(bytes: string.count))
        let count: Int = string.string?.count ?? 0
        try remember(string, count: count, characters: nil)
        return count
    }

    /// Some of the `characters` of a string, as a string, with no copy.
    package func substring(of string: Value, _ characters: Items, _ range: Range<Int>) throws -> Value {
        guard let first = characters.stored, !range.isEmpty else { return try arena.value("") }
        let last: Value = characters[range.upperBound - 1]
        let start: Int = characters[range.lowerBound].firstByte - string.firstByte
        let part: Value = try arena.substring(of: string, bytes: start..<last.firstByte + last.count - string.firstByte)
        try remember(part, count: range.count, characters: Items(first: first + range.lowerBound, count: range.count))
        return part
    }

    /// What a later frame skips must leave nothing here, or that frame would pay more than the first.
    func forgetCharacters() {
        if !state.characters.entries.isEmpty { state.characters.entries = [:] }
    }

    private func known(about string: Value) -> (count: Int, characters: Items?)? {
        guard string.count >= CharacterCache.fewestBytes else { return nil }
        return state.characters.entries[CharacterCache.Key(start: string.firstByte, count: string.count)]
    }

    private func remember(_ string: Value, count: Int, characters: Items?) throws {
        guard string.count >= CharacterCache.fewestBytes else { return }
        try arena.charge(CharacterCache.bytesPerEntry)
        state.characters.entries[CharacterCache.Key(start: string.firstByte, count: string.count)] = (count, characters)
    }
}
