import ShapeSystem

/// What a frame has found out about the characters of its longer strings, so that each is split or counted only once.
struct CharacterCache {
    /// A shorter string is as quick to split again.
    static let fewestBytes: Int = 32
    /// Counting takes no memory, so a note of the count must be small beside the string.
    static let fewestCountedBytes: Int = 256
    /// With a dictionary's spare room.
    static let bytesPerEntry: Int = 160

    /// Bytes in the arena never change, so their place stands for them.
    struct Key: Hashable {
        let start: UnsafeRawPointer
        let count: Int
    }

    /// How far a string has been read. One that was appended to it is read on from its last character.
    struct Progress {
        var bytes: Int = 0
        var count: Int = 0
        var lastCharacter: Int = 0
        /// Nil if they were only counted.
        var characters: Value?
    }

    var entries: [Key: (count: Int, characters: Items?)] = [:]
    var latest: [UnsafeRawPointer: Progress] = [:]
}

extension Machine {
    /// Each character as a string that shares the bytes of the whole.
    func characters(of string: Value) throws -> Items {
        if let known = known(about: string)?.characters { return known }
        let list: Value = try read(string, splits: true).characters ?? arena.emptyList(capacity: 0)
        let characters: Items = Items(first: list.firstItem, count: list.count)
        try remember(string, count: characters.count, characters: characters)
        return characters
    }

    package func characterCount(of string: Value) throws -> Int {
        if let known = known(about: string) { return known.count }
        guard string.count >= CharacterCache.fewestCountedBytes else {
            try spend(Cost.countingCharacters(bytes: string.count))
            return string.string?.count ?? 0
        }
        let count: Int = try read(string, splits: false).count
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
        if !state.characters.entries.isEmpty || !state.characters.latest.isEmpty { state.characters = CharacterCache() }
    }

    private func read(_ string: Value, splits: Bool) throws -> CharacterCache.Progress {
        let isLong: Bool = string.count >= CharacterCache.fewestBytes
        var progress: CharacterCache.Progress = CharacterCache.Progress()
        if isLong, let earlier = state.characters.latest[string.firstByte], earlier.bytes <= string.count,
            !splits || earlier.characters != nil
        {
            progress = earlier
        }
        var start: Int = progress.lastCharacter
        let unread: Int = string.count - start
        try spend(splits ? Cost.splittingString(bytes: unread) : Cost.countingCharacters(bytes: unread))
        if splits, progress.characters == nil { progress.characters = try arena.emptyList(capacity: 0) }
        for character in String(decoding: string.bytes[start...], as: UTF8.self) {
            let end: Int = start + character.utf8.count
            defer { start = end }
            if start < progress.bytes {
                if end == progress.bytes { continue }
                // What was appended has joined the last character, as an accent does.
                progress.count -= 1
                progress.characters = progress.characters.map {
                    Value(.list, address: $0.address, count: progress.count)
                }
            }
            if var list = progress.characters {
                try arena.append(arena.substring(of: string, bytes: start..<end), to: &list)
                progress.characters = list
            }
            progress.count += 1
            progress.lastCharacter = start
            progress.bytes = end
        }
        if isLong { state.characters.latest[string.firstByte] = progress }
        return progress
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
