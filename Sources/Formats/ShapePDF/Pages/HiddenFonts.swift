import ShapeGeometry
import ShapeScene
import ShapeStrings

/// Text is drawn as outlines, with any paint. So that it can be searched and copied, its letters lie over those in fonts
/// that draw nothing.
struct HiddenFonts {
    private struct Character: Hashable {
        let text: String
        /// In thousandths of the size.
        let width: Int
    }

    private static let codesPerFont: Int = 255

    private var fonts: [(number: Int, characters: [Character])] = []
    private var codes: [Character: (font: Int, code: Int)] = [:]

    mutating func write(
        _ letters: [PlacedLetter], of canvas: Rect, view: Transform, on page: inout Content,
        in objects: inout ObjectStore
    ) {
        var current: Int?
        for letter in letters
        where letter.transform.apply(Rect(origin: Point(0, -1), size: Size(max(letter.width, 0.1), 1.2))).intersection(
            canvas
        ).hasArea {
            let character: Character = Character(
                text: letter.text, width: Int(min(max(letter.width, 0), 100) * 1_000 + 0.5))
            let (font, code): (Int, Int) = place(of: character, in: &objects)
            if current == nil { page.operators.add("BT 3 Tr") }
            if current != font { page.operators.add("\(page.name(font, as: .font)) 1 Tf") }
            current = font
            page.operators.add(view * letter.transform * .scale(1, -1), "Tm<\(HiddenFonts.hex(code))>Tj")
        }
        if current != nil { page.operators.add("ET") }
    }

    func finish(in objects: inout ObjectStore) {
        var blanks: [Int: Int] = [:]
        for (number, characters) in fonts {
            let codes: Range<Int> = 1..<characters.count + 1
            for width in characters.map(\.width) where blanks[width] == nil {
                blanks[width] = objects.addStream("", Array("\(width) 0 0 0 0 0 d1".utf8))
            }
            // A list in a map may have a hundred entries.
            let lists: [String] = stride(from: 0, to: characters.count, by: 100).map { (first: Int) in
                let entries: [String] = zip(codes, characters).dropFirst(first).prefix(100).map {
                    "<\(HiddenFonts.hex($0))><\($1.text.hexUnits)>\n"
                }
                return "\(entries.count) beginbfchar\n\(entries.joined())endbfchar\n"
            }
            let map: String =
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n/CMapName /Letters def /CMapType 2 def\n"
                + "1 begincodespacerange <00> <FF> endcodespacerange\n\(lists.joined())endcmap CMapName currentdict /CMap defineresource pop end end"
            let unicode: Int = objects.addStream("", Array(map.utf8))
            let procedures: String = zip(codes, characters).map { "/g\($0) \(blanks[$1.width] ?? 0) 0 R" }.joined()
            objects.add(
                "<</Type/Font/Subtype/Type3/FontBBox[0 -200 1000 800]/FontMatrix[0.001 0 0 0.001 0 0]/FirstChar 1/LastChar \(characters.count)"
                    + "/Widths\(characters.map { Double($0.width) }.array)/Encoding<</Differences[1\(codes.map { "/g\($0)" }.joined())]>>"
                    + "/CharProcs<<\(procedures)>>/ToUnicode \(unicode) 0 R/Resources<<>>>>", as: number)
        }
    }

    private mutating func place(of character: Character, in objects: inout ObjectStore) -> (font: Int, code: Int) {
        if let known = codes[character] { return known }
        if fonts.last.map({ $0.characters.count == HiddenFonts.codesPerFont }) ?? true {
            fonts.append((objects.reserve(), []))
        }
        fonts[fonts.count - 1].characters.append(character)
        let place: (font: Int, code: Int) = (fonts[fonts.count - 1].number, fonts[fonts.count - 1].characters.count)
        codes[character] = place
        return place
    }

    private static func hex(_ code: Int) -> String { String(code, radix: 16, uppercase: true).zeroPadded(to: 2) }
}
