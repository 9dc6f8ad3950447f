import ShapeGeometry
import ShapeScene
import ShapeSystem
import ShapeText

extension Layout {
    /// From left to right on each line, as readers of PDF expect.
    @inline(never) mutating func noteLetters(of use: TextUse, under transform: Transform, origin: SourceMark) throws {
        let block: TextBlock = use.block.object
        var noted: [(line: Int32, x: Double, letter: PlacedLetter)] = []
        for index in use.piece?.letters ?? block.letters.indices {
            let letter: TextBlock.Letter = block.letters[index]
            let line: TextBlock.Line = block.lines[Int(letter.line)]
            let size: Double = (line.bottom - line.top) / 1.2
            try charge(bytes: Cost.noteBytes, at: origin)
            guard letter.maxX > letter.minX, size > 0 else {
                // The later letters of a ligature go with the first.
                if !letter.isBlank, !noted.isEmpty { noted[noted.count - 1].letter.text += block.text(ofLetter: index) }
                continue
            }
            let place: Transform = transform.translated(by: Point(letter.minX, line.baseline)) * .scale(size, size)
            let text: String = letter.isBlank ? " " : String(block.text(ofLetter: index).unicodeScalars.prefix(32))
            noted.append(
                (
                    letter.line, letter.minX,
                    PlacedLetter(
                        text: text, transform: place, width: (letter.maxX + letter.spacing - letter.minX) / size)
                ))
        }
        scene.letters += noted.sorted { ($0.line, $0.x) < ($1.line, $1.x) }.map(\.letter)
    }

    /// Each takes the slant and the size that the perspective has at its place.
    mutating func projectLetters(from first: Int, by projection: Projection) {
        let flat: [PlacedLetter] = Array(scene.letters[first...])
        scene.letters.removeSubrange(first...)
        for var letter in flat {
            let (map, place): (Transform, Point) = (letter.transform, Point(letter.transform.tx, letter.transform.ty))
            guard projection.weight(at: place) >= Projection.nearestWeight else { continue }
            let (across, down): (Point, Point) = (
                projection.apply(vector: Point(map.a, map.b), at: place),
                projection.apply(vector: Point(map.c, map.d), at: place)
            )
            letter.transform = Transform(
                across.x, across.y, down.x, down.y, projection.apply(place).x, projection.apply(place).y)
            scene.letters.append(letter)
        }
    }
}
