/// Lays out text, and remembers what it has done. Each thread needs its own.
package final class Typesetter {
    /// The most bytes of text in one block, which bounds the time and memory of one call.
    package static let longestText: Int = 1 << 20
    /// How many glyphs the remembered blocks may hold, and how many points the remembered outlines.
    private static let cacheSize: Int = 1 << 18

    private let shaper: Shaper = Shaper()
    private let finder: BreakFinder = BreakFinder()
    private let store: GlyphStore
    private var blocks: [TextRequest: TextBlock] = [:]
    private var cachedGlyphs: Int = 0

    package init(decode: @escaping PictureDecoder) { store = GlyphStore(decode: decode) }

    package func layOut(_ request: TextRequest) throws(TextLayoutError) -> TextBlock {
        if let block = blocks[request] { return block }
        guard !request.spans.isEmpty, request.spans.allSatisfy({ !$0.fonts.isEmpty }) else {
            throw TextLayoutError(message: "text needs at least one font")
        }
        guard request.byteCount <= Self.longestText else {
            throw TextLayoutError(
                message: "this text has \(request.byteCount) bytes, and the limit is \(Self.longestText)")
        }
        if max(cachedGlyphs, store.weight) > Self.cacheSize {
            (blocks, cachedGlyphs) = ([:], 0)
            store.removeAll()
        }
        let table: StyleTable = StyleTable(request, store: store)
        let text: FittedText = try FittedText(request, table, shaper: shaper, finder: finder)
        let wordStarts: [[Bool]] = try text.paragraphs.map(finder.wordStarts)
        var builder: BlockBuilder = BlockBuilder(table, shaper: shaper, store: store)
        for line in text.lines {
            try builder.add(
                line.clusters, of: text.paragraphs[line.paragraph], wordStarts: wordStarts[line.paragraph],
                extent: text.extent(of: line))
        }
        let block: TextBlock = builder.block(for: request, size: text.size, overflows: text.overflows)
        blocks[request] = block
        cachedGlyphs += 8 * request.spans.count + request.byteCount
        return block
    }
}
