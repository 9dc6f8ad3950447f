import CHarfBuzz
import ShapeStrings
import ShapeSystem

/// The fonts that are installed. All threads share one, and nothing is read until the first font is asked for.
package final class FontLibrary: Sendable {
    private struct Request: Hashable {
        let family: String
        /// With a whole weight.
        let style: FaceStyle
    }

    private struct FaceKey: Hashable {
        let path: String
        let index: UInt32
        let name: String
    }

    private struct State {
        var installed: [InstalledFace]?
        var faces: [FaceKey: FontFace] = [:]
        var choices: [Request: FontChoice] = [:]
    }

    private static let genericNames: Set<String> = [
        "sans", "sansserif", "serif", "mono", "monospace", "cursive", "fantasy", "system", "systemui", "emoji",
    ]

    private let state: Monitor<State> = Monitor(State())

    package init() {}

    /// The family's face of the nearest weight. A variable face takes that very weight, if the style varies.
    package func font(family: String, _ style: FaceStyle = FaceStyle()) throws(TextLayoutError) -> FontChoice {
        var rounded: FaceStyle = style
        rounded.weight.round()
        let request: Request = Request(family: family.foldedFontName, style: rounded)
        var choice: FontChoice = try state.update { (state: inout State) throws(TextLayoutError) -> FontChoice in
            if let known = state.choices[request] { return known }
            let choice: FontChoice = try Self.choose(request, spelt: family, &state)
            state.choices[request] = choice
            return choice
        }
        if style.varies { choice.set(axis: "wght", to: style.weight) }
        return choice
    }

    /// The names of all that are installed, in order.
    package static var families: [String] { Set(InstalledFace.all().compactMap(\.families.first)).sorted() }

    /// An installed family that can draw a character, for a hint.
    package func family(having character: Character) -> String? {
        let needed: [Unicode.Scalar] = character.unicodeScalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
        func rank(_ family: String) -> (Int, Int, String) {
            let isRightKind: Bool = family.foldedFontName.hasSuffix("coloremoji") == character.isEmoji
            return (
                isRightKind ? 0 : 1, family == "DejaVu Sans" ? 0 : family.hasPrefix("Noto Sans") ? family.count : 99,
                family
            )
        }
        return InstalledFace.all(having: needed).compactMap(\.families.first).min { rank($0) < rank($1) }
    }

    private static func choose(_ request: Request, spelt family: String, _ state: inout State) throws(TextLayoutError)
        -> FontChoice
    {
        let (installed, style): ([InstalledFace], FaceStyle) = (state.installed ?? InstalledFace.all(), request.style)
        state.installed = installed
        func isWanted(_ name: String) -> Bool { name.foldedFontName == request.family }
        var members: [InstalledFace] = installed.filter { $0.families.contains(where: isWanted) }
        func prefer(_ isBetter: (InstalledFace) -> Bool) {
            if members.contains(where: isBetter) { members = members.filter(isBetter) }
        }
        // A family that is all italic, as a script face is, needs no asking.
        prefer { $0.isItalic == style.isItalic }
        let variable: Set<String> = Set(members.filter { $0.instance > 0 }.map(\.path))
        if style.varies { prefer { variable.contains($0.path) } }
        guard let best = members.min(by: { $0.rank(for: style) < $1.rank(for: style) }) else {
            throw missing(family, among: installed)
        }
        let key: FaceKey = FaceKey(
            path: best.path, index: best.index & 0xFFFF, name: best.families.first(where: isWanted) ?? family)
        let face: FontFace
        if let known = state.faces[key] {
            face = known
        } else {
            let blob: OpaquePointer? = harfBuzz.hb_blob_create_from_file(key.path)
            defer { harfBuzz.hb_blob_destroy(blob) }
            face = try FontFace(in: blob, index: key.index, name: key.name)
            state.faces[key] = face
        }
        var choice: FontChoice = FontChoice(face, instance: best.instance)
        if best.instance == 0 { choice.set(axis: "wght", to: style.weight) }
        if style.isItalic, !best.isItalic { choice.makeItalic() }
        return choice
    }

    private static func missing(_ family: String, among faces: [InstalledFace]) -> TextLayoutError {
        guard !genericNames.contains(family.foldedFontName) else {
            return TextLayoutError(
                message: "\(family.quotedAsJSON) is a different font on each machine",
                hint: #"name a family, such as "DejaVu Sans", "DejaVu Serif" or "DejaVu Sans Mono", or a font file"#)
        }
        guard !family.contains(",") else {
            return TextLayoutError(
                message: "the font \(family.quotedAsJSON) is not installed",
                hint: #"write several fonts as a list: ["One", "Two"]"#)
        }
        let wanted: Set<UInt16> = pairs(in: family)
        let ranked: [(distance: Double, name: String)] = Set(faces.compactMap(\.families.first)).map { (name: String) in
            let own: Set<UInt16> = pairs(in: name)
            return (1 - Double(own.intersection(wanted).count) / Double(max(own.union(wanted).count, 1)), name)
        }.sorted(by: <)
        let near: [String] = ranked.prefix(3).filter { $0.distance < 0.7 }.map(\.name.quotedAsJSON)
        let hint: String =
            near.isEmpty
            ? "install it, or name a font file; `fc-list : family` lists what is installed"
            : "did you mean \(near.joined(separator: " or "))?"
        return TextLayoutError(message: "the font \(family.quotedAsJSON) is not installed", hint: hint)
    }

    /// Names that share many pairs of neighbouring letters are alike, whatever the order of their words.
    private static func pairs(in name: String) -> Set<UInt16> {
        let bytes: [UInt8] = Array(name.foldedFontName.utf8)
        return Set(zip(bytes, bytes.dropFirst()).map { UInt16($0) << 8 | UInt16($1) })
    }
}
