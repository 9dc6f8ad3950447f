import ShapeInterpreter
import ShapeSyntax
import ShapeSystem
import ShapeText

/// What a `text` sets for all of its spans.
struct TextStyle {
    let fonts: [Argument]
    let weight: Weight
    let isItalic: Bool
    let size: Double
    let axes: [(tag: String, value: Double)]
}

extension Library {
    package static let fontExtensions: [String] = ["ttf", "otf", "ttc", "otc", "woff", "woff2"]
}

extension Call {
    func resolve(_ spans: [(text: String, style: SpanStyle)], in base: TextStyle) throws -> [TextSpan] {
        var plain: [FontChoice]?
        return try spans.map { (text: String, style: SpanStyle) in
            let isPlain: Bool = style.fonts == nil && style.weight == nil && style.isItalic == nil
            let fonts: [FontChoice] = try (isPlain ? plain : nil) ?? fonts(for: style, in: base)
            if isPlain { plain = fonts }
            return TextSpan(text, fonts: fonts, size: style.size ?? base.size, isUnderlined: style.isUnderlined)
        }
    }

    /// An axis that none of the fonts has is an error.
    func check(_ axes: [(tag: String, value: Double)], at argument: Argument, in request: TextRequest) throws {
        guard !axes.isEmpty else { return }
        let known: [FontFace.Axis] = try faces(in: request, settings: axes.count).flatMap(\.axes)
        for (tag, _) in axes where !known.contains(where: { $0.tag == tag }) {
            let ranges: [String] = known.prefix(12).map {
                "\($0.tag) (\(Double($0.low).source) to \(Double($0.high).source))"
            }
            throw Fault(
                "the font \(request.spans[0].fonts[0].face.name.source) has no axis \(tag.abridged.source)",
                at: argument.span,
                hint: known.isEmpty ? "it is not a variable font" : "it has " + ranges.joined(separator: ", "))
        }
    }

    /// A font may do without a feature, as one whose digits are equally wide does without `tnum`. So that is only a note.
    func check(_ features: [FontFeature], at argument: Argument, in request: TextRequest) throws {
        guard !features.isEmpty else { return }
        let known: [Set<String>] = try faces(in: request, settings: features.count).map(\.features)
        try machine.spend(Cost.shapingPlan * known.count)
        for feature in features where !known.contains(where: { $0.contains(feature.tag) }) {
            guard !feature.isRegistered || feature.value > 0 else { continue }
            try machine.spend(Cost.fontSetting * known[0].count)
            let message: String =
                "the font \(request.spans[0].fonts[0].face.name.source) has no feature \(feature.tag.source)"
            let hint: String = known[0].isEmpty ? "it has none" : "it has " + known[0].sorted().joined(separator: ", ")
            guard feature.isRegistered else { throw Fault(message, at: argument.span, hint: hint) }
            note(message, hint: hint)
        }
    }

    private func faces(in request: TextRequest, settings: Int) throws -> [FontFace] {
        var seen: Set<FontFace> = []
        let faces: [FontFace] = request.spans.lazy.flatMap(\.fonts).map(\.face).reduce(into: []) {
            if seen.insert($1).inserted { $0.append($1) }
        }
        try machine.spend(Cost.fontSetting * settings * faces.count)
        return faces
    }

    private func fonts(for span: SpanStyle, in base: TextStyle) throws -> [FontChoice] {
        let weight: Weight = span.weight ?? base.weight
        let style: FaceStyle = FaceStyle(
            weight: weight.number, isItalic: span.isItalic ?? base.isItalic,
            varies: !weight.isNamed || !base.axes.isEmpty)
        var matches: [FontMatch] = try (span.fonts?.map(base.fonts[0].part) ?? base.fonts).map { (name: Argument) in
            do {
                return try font(name, style)
            } catch let error as TextLayoutError {
                throw Fault(error.message, at: span.fonts == nil ? name.span : span.place, hint: error.hint)
            }
        }
        // Of several files of one family, the nearest to a weight or to italics goes first.
        for first in matches.indices where !style.isRegular && !matches[first].family.isEmpty {
            let family: [Int] = matches.indices[first...].filter { matches[$0].family == matches[first].family }
            matches.swapAt(first, family.min { matches[$0].distance < matches[$1].distance } ?? first)
        }
        try machine.spend(Cost.fontSetting * base.axes.count * matches.count)
        return matches.map { (match: FontMatch) in
            var font: FontChoice = match.font
            for (tag, value) in base.axes where tag != "wght" || span.weight == nil { font.set(axis: tag, to: value) }
            return font
        }
    }

    /// A family, a file, or `file#face`.
    private func font(_ argument: Argument, _ style: FaceStyle) throws -> FontMatch {
        func hasExtension(_ path: String) -> Bool {
            path.utf8.contains(UInt8(ascii: ".")) && Library.fontExtensions.contains(FilePath.extension(of: path))
        }
        var path: String = try argument.string()
        try machine.spend(path.utf8.count * Cost.nameByte)
        var member: String?
        if let mark = path.utf8.lastIndex(of: UInt8(ascii: "#")), !hasExtension(path),
            hasExtension(String(path[..<mark]))
        {
            (path, member) = (String(path[..<mark]), String(path[mark...].dropFirst()))
        }
        guard hasExtension(path) || path.utf8.contains(UInt8(ascii: "/")) else {
            return FontMatch(font: try stage.files.fonts.font(family: path, style))
        }
        let file: FontFile = try stage.files.load(argument, path: path, reading: "font", in: self) { (bytes: [UInt8]) in
            let file: FontFile = try FontFile(bytes: bytes, name: path)
            return (file, file.byteCount)
        }
        return try file.match(style, member: member)
    }
}
