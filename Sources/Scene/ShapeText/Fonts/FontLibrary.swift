import CHarfBuzz
import ShapeStrings
import ShapeSystem

/// The fonts that are installed. All threads share one, and nothing is read until the first font is asked for.
package final class FontLibrary: Sendable {
    private struct Request: Hashable {
        let family: String
        let weight: FontWeight
        let italic: Bool
    }

    private struct State {
        var faces: [InstalledFace]?
        var fonts: [Request: Font] = [:]
    }

    private static let genericNames: Set<String> = [
        "sans", "sansserif", "serif", "mono", "monospace", "cursive", "fantasy", "system", "systemui", "emoji",
    ]

    private let state: Monitor<State> = Monitor(State())

    package init() {}

    /// The family's face of the nearest weight. Case, spaces and hyphens in its name do not matter.
    package func font(family: String, weight: FontWeight = .regular, italic: Bool = false) throws(TextLayoutError)
        -> Font
    {
        let request: Request = Request(family: Self.folded(family), weight: weight, italic: italic)
        return try state.update { (state: inout State) throws(TextLayoutError) -> Font in
            if let font = state.fonts[request] { return font }
            let faces: [InstalledFace] = state.faces ?? InstalledFace.all()
            state.faces = faces
            let members: [InstalledFace] = faces.filter { $0.families.contains { Self.folded($0) == request.family } }
            guard !members.isEmpty else { throw Self.missing(family, among: faces) }
            // A family that is all italic, as a script face is, needs no asking.
            let styled: [InstalledFace] = members.filter { $0.isItalic == italic }
            let choices: [InstalledFace] = styled.isEmpty && !italic ? members : styled
            guard let face = choices.min(by: { $0.rank(for: weight.number) < $1.rank(for: weight.number) }) else {
                throw TextLayoutError(
                    message: "the font \(family.quotedAsJSON) has no italic face installed",
                    hint: "install one, or name a font file")
            }
            let name: String = face.families.first { Self.folded($0) == request.family } ?? family
            let font: Font = try Font(
                consuming: hb_blob_create_from_file(face.path), index: face.index, name: name, weight: weight)
            state.fonts[request] = font
            return font
        }
    }

    private static func folded(_ name: String) -> String {
        String(decoding: name.lowercased().utf8.filter { $0 != 32 && $0 != 45 }, as: UTF8.self)
    }

    private static func missing(_ family: String, among faces: [InstalledFace]) -> TextLayoutError {
        guard !genericNames.contains(folded(family)) else {
            return TextLayoutError(
                message: "\(family.quotedAsJSON) is a different font on each machine",
                hint: #"name a family, such as "DejaVu Sans", "DejaVu Serif" or "DejaVu Sans Mono", or a font file"#)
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
        let bytes: [UInt8] = Array(folded(name).utf8)
        return Set(zip(bytes, bytes.dropFirst()).map { UInt16($0) << 8 | UInt16($1) })
    }
}
