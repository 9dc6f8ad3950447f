import ShapeBooleans
import ShapeGeometry
import ShapeScene
import ShapeText

/// The outer outlines of glyphs whose contours overlap, as in variable fonts and joined scripts. They outlast a frame.
struct GlyphUnions {
    /// A glyph as it lies from the first of its chain, in that one's font units.
    fileprivate struct Link: Hashable {
        let glyph: GlyphKey
        let scale: Double
        let offset: Point
    }

    private static var mostPoints: Int { 1 << 19 }

    /// A frame's unions have these steps to themselves, so that they never make a script pass its limit. Once they are
    /// spent, glyphs stay as the font draws them.
    fileprivate static var allowance: Int { 50_000_000 }

    fileprivate(set) var stepsSpent: Int = 0
    /// The outline is nil if nothing overlaps.
    fileprivate var known: [[Link]: (outline: SharedPath?, steps: Int)] = [:]
    fileprivate var points: Int = 0
    /// Each frame pays for a chain once, whether or not an earlier one worked it out.
    fileprivate var paid: Set<[Link]> = []

    mutating func beginFrame() {
        stepsSpent = 0
        if !paid.isEmpty { paid = [] }
        if points > Self.mostPoints { (known, points) = ([:], 0) }
    }
}

extension Layout {
    /// Glyphs in which nothing overlaps stay as the font draws them, so a trim starts where it would.
    mutating func appendUnited(_ indexes: ArraySlice<Int>, of block: TextBlock, origin: SourceMark) throws {
        try meter.spend(Cost.joinedGlyph * indexes.count, at: origin)
        for chain in Layout.chains(indexes, of: block) {
            let glyphs: [TextBlock.Glyph] = indexes[chain].map { block.glyphs[$0] }
            guard let union = try union(of: glyphs, origin: origin) else {
                for glyph in glyphs { try append(glyph.outline, like: glyph, origin: origin) }
                continue
            }
            let path: StoredPath = try share(union.path, as: ObjectIdentifier(union), origin: origin)
            scene.glyphs.append(PlacedGlyph(path: path, scale: glyphs[0].scale, offset: glyphs[0].offset))
        }
    }

    /// Runs of places in `indexes` whose glyphs reach into one another's columns on a line.
    private static func chains(_ indexes: ArraySlice<Int>, of block: TextBlock) -> [Range<Int>] {
        var chains: [(places: Range<Int>, line: Int32, box: Rect)] = []
        for place in indexes.indices {
            let glyph: TextBlock.Glyph = block.glyphs[indexes[place]]
            let line: Int32 = block.letters[glyph.letter].line
            var box: Rect = Transform(glyph.scale, 0, 0, glyph.scale, glyph.offset.x, glyph.offset.y)
                .apply(glyph.outline.bounds.expanded(x: 0.01, y: 0))
            var first: Int = place
            while let last = chains.last, last.line == line, last.box.maxX >= box.minX, last.box.minX <= box.maxX {
                (first, box) = (last.places.lowerBound, box.union(last.box))
                chains.removeLast()
            }
            chains.append((first..<place + 1, line, box))
        }
        return chains.map(\.places)
    }

    private mutating func union(of glyphs: [TextBlock.Glyph], origin: SourceMark) throws -> SharedPath? {
        let links: [GlyphUnions.Link] = glyphs.map { (glyph: TextBlock.Glyph) in
            let place: Point = (glyph.offset - glyphs[0].offset) / glyphs[0].scale * 64
            return GlyphUnions.Link(
                glyph: glyph.outline.key, scale: glyph.scale / glyphs[0].scale,
                offset: Point(place.x.rounded(), place.y.rounded()) / 64)
        }
        guard links.allSatisfy({ $0.offset.length + $0.scale < 1e12 }) else { return nil }
        guard glyphUnions.paid.contains(links) || glyphUnions.stepsSpent < GlyphUnions.allowance else { return nil }
        if glyphUnions.known[links] == nil { try unite(glyphs, at: links, origin: origin) }
        guard let (outline, steps) = glyphUnions.known[links] else { return nil }
        if glyphUnions.paid.insert(links).inserted { glyphUnions.stepsSpent += steps }
        return outline
    }

    private mutating func unite(_ glyphs: [TextBlock.Glyph], at links: [GlyphUnions.Link], origin: SourceMark) throws {
        let paths: [Path] = zip(glyphs, links).map {
            $0.outline.path.applying(Transform($1.scale, 0, 0, $1.scale, $1.offset.x, $1.offset.y))
        }
        var limits: WorkLimits = meter.limits
        (limits.steps, limits.bytes) = (GlyphUnions.allowance, meter.bytesLeft)
        var budget: Budget = Budget(WorkMeter(limits), at: origin)
        var united: Path = Path()
        do {
            united = try Combination(paths.map { FilledPath($0, rule: .nonZero) }).outline(&budget)
        } catch {
            guard error.cause == .steps else { throw error }
        }
        // An overlap takes some length out of the outline.
        let length: Double = paths.reduce(0) { $0 + $1.length }
        let outline: SharedPath? = length - united.length > 2e-4 * length && !united.isEmpty ? SharedPath(united) : nil
        glyphUnions.known[links] = (outline, min(budget.meter.stepsSpent, GlyphUnions.allowance))
        glyphUnions.points += 8 * links.count + (outline?.path.points.count ?? 0)
    }
}
