import CFreeType
import CHarfBuzz
import ShapeStrings

/// The font that was found for a style, and what it takes to compare it with those of other files.
package struct FontMatch {
    package let font: FontChoice
    /// Empty if it is no file, or has no name.
    package let family: String
    package let distance: Int

    package init(font: FontChoice, family: String = "", distance: Int = 0) {
        (self.font, self.family, self.distance) = (font, family, distance)
    }
}

/// The faces of a TrueType, OpenType, WOFF or WOFF2 file, or of a collection.
package final class FontFile: Sendable {
    private struct Entry {
        let face: FontFace
        let title: String
        /// Folded.
        let family: String
        let names: [String]
        let weight: Int
        let isItalic: Bool

        init(_ face: FontFace, index: Int) {
            let font: Font = Font(FontChoice(face))
            // The ids of the full name, the PostScript name, the typographic family and the family.
            let own: [String] = [4, 6].compactMap(face.text(named:)) + ["\(index)"]
            (self.face, title, names) = (face, own[0], own.map(\.foldedFontName))
            family = (face.text(named: 16) ?? face.text(named: 1) ?? "").foldedFontName
            (weight, isItalic) = (font.weight, font.isItalic)
        }
    }

    private static let mostFaces: Int = 256
    private static let mostUnpackedBytes: Int = 256 << 20

    package let byteCount: Int
    private let entries: [Entry]

    package init(bytes file: [UInt8], name: String) throws(TextLayoutError) {
        func refusal(_ problem: String) -> TextLayoutError {
            TextLayoutError(message: "the font \(name.quotedAsJSON) \(problem)")
        }
        let isPacked: Bool = file.starts(with: "wOFF".utf8) || file.starts(with: "wOF2".utf8)
        if isPacked, file.number(at: 16) > Self.mostUnpackedBytes {
            throw refusal("is over 256 MiB, which is the limit")
        }
        if isPacked, file.dropFirst(4).starts(with: "ttcf".utf8) { throw refusal("is a packed collection; unpack it") }
        guard let bytes = isPacked ? Self.unpacked(file) : file else {
            throw refusal("is damaged: it cannot be unpacked")
        }
        if let problem = Self.problem(in: bytes) { throw refusal(problem) }
        let blob: OpaquePointer? = bytes.withUnsafeBytes {
            harfBuzz.hb_blob_create(
                $0.bindMemory(to: CChar.self).baseAddress, UInt32($0.count), HB_MEMORY_MODE_DUPLICATE, nil, nil)
        }
        defer { harfBuzz.hb_blob_destroy(blob) }
        byteCount = bytes.count
        var (sound, failure): ([Entry], TextLayoutError?) = ([], nil)
        for index in Self.directories(in: bytes).indices {
            do {
                sound.append(Entry(try FontFace(in: blob, index: UInt32(index), name: name), index: index))
            } catch {
                failure = failure ?? error
            }
        }
        if sound.isEmpty, let failure { throw failure }
        entries = sound
    }

    /// `member` names a family in the file, or one face, or its index. Without it, the family is that of the first face.
    package func match(_ style: FaceStyle, member: String?) throws(TextLayoutError) -> FontMatch {
        let wanted: String = member?.foldedFontName ?? entries[0].family
        var members: [Entry] = entries.filter { $0.family == wanted }
        if members.isEmpty { members = entries.filter { $0.names.contains(wanted) } }
        if member == nil, style.isRegular { members = [entries[0]] }
        func rank(_ entry: Entry) -> Int {
            (entry.isItalic == style.isItalic ? 0 : 10_000) + style.distance(toWeight: entry.weight)
        }
        guard let entry = members.min(by: { rank($0) < rank($1) }) else {
            throw TextLayoutError(
                message: "the font \(entries[0].face.name.quotedAsJSON) has no face \((member ?? "").quotedAsJSON)",
                hint: "it has " + entries.prefix(20).map(\.title.quotedAsJSON).joined(separator: ", "))
        }
        var choice: FontChoice = FontChoice(entry.face)
        choice.set(axis: "wght", to: style.weight)
        if style.isItalic, !entry.isItalic { choice.makeItalic() }
        return FontMatch(font: choice, family: entry.family, distance: rank(entry))
    }

    /// HarfBuzz quietly treats a missing table as empty, so a file is checked before it gets there.
    private static func problem(in bytes: [UInt8]) -> String? {
        guard ["\0\u{1}\0\0", "OTTO", "true", "ttcf"].contains(where: { bytes.starts(with: $0.utf8) }) else {
            return "is not a TrueType, OpenType or WOFF file"
        }
        guard bytes.count <= Int32.max else { return "is larger than 2 GiB" }
        guard (1...mostFaces).contains(directories(in: bytes).count) else { return "has no faces, or more than 256" }
        let isWhole: Bool = directories(in: bytes).allSatisfy { (start: Int) in
            let end: Int = start + 12 + 16 * bytes.number(at: start + 4, size: 2)
            return end <= bytes.count
                && stride(from: start + 12, to: end, by: 16).allSatisfy {
                    bytes.number(at: $0 + 8) + bytes.number(at: $0 + 12) <= bytes.count
                }
        }
        return isWhole ? nil : "is damaged: it ends too early"
    }

    /// Where each face's list of tables starts.
    private static func directories(in bytes: [UInt8]) -> [Int] {
        guard bytes.starts(with: "ttcf".utf8) else { return [0] }
        return (0..<min(bytes.number(at: 8), mostFaces + 1)).map { bytes.number(at: 12 + 4 * $0) }
    }

    /// To FreeType, the table with the tag 0 is the whole unpacked file.
    private static func unpacked(_ file: [UInt8]) -> [UInt8]? {
        file.withUnsafeBufferPointer { (file: UnsafeBufferPointer<UInt8>) in
            var library: FT_Library?
            guard FT_Init_FreeType(&library) == 0 else { return nil }
            defer { FT_Done_FreeType(library) }
            var face: FT_Face?
            var count: FT_ULong = 0
            guard FT_New_Memory_Face(library, file.baseAddress, file.count, 0, &face) == 0,
                FT_Load_Sfnt_Table(face, 0, 0, nil, &count) == 0
            else { return nil }
            var bytes: [UInt8] = Array(repeating: 0, count: Int(count))
            return FT_Load_Sfnt_Table(face, 0, 0, &bytes, &count) == 0 ? bytes : nil
        }
    }
}

extension String {
    /// Case, spaces and hyphens in a font's name do not matter.
    var foldedFontName: String { String(decoding: lowercased().utf8.filter { $0 != 32 && $0 != 45 }, as: UTF8.self) }
}
