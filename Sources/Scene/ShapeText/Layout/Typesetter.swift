/// Lays out text, and remembers that of this frame and the last. Each thread needs its own.
package final class Typesetter {
    /// The most bytes of text in one block, which bounds the time and memory of one call.
    package static let longestText: Int = 1 << 20
    /// How many glyphs the remembered blocks may hold, and how many points the remembered outlines.
    private static let cacheSize: Int = 1 << 18

    private let shaper: Shaper = Shaper()
    private let finder: BreakFinder = BreakFinder()
    private let store: GlyphStore
    private var blocks: [TextRequest: TextBlock] = [:]
    private var earlierBlocks: [TextRequest: TextBlock] = [:]
    private var cachedGlyphs: Int = 0

    package init(decode: @escaping PictureDecoder) { store = GlyphStore(decode: decode) }

    /// Drops the text that the last frame did not use, so that a counter's old values do not pile up.
    package func beginFrame() {
        swap(&blocks, &earlierBlocks)
        blocks.removeAll(keepingCapacity: true)
        cachedGlyphs = 0
    }

    package func layOut(_ request: TextRequest) throws(TextLayoutError) -> TextBlock {
        if let block = blocks[request] { return block }
        let block: TextBlock = if let known = earlierBlocks[request] { known } else { try typeset(request) }
        blocks[request] = block
        cachedGlyphs += 8 * request.spans.count + request.byteCount
        return block
    }

    private func typeset(_ request: TextRequest) throws(TextLayoutError) -> TextBlock {
        guard !request.spans.isEmpty, request.spans.allSatisfy({ !$0.fonts.isEmpty }) else {
            throw TextLayoutError(message: "text needs at least one font")
        }
        guard request.byteCount <= Self.longestText else {
            throw TextLayoutError(message: "this text is longer than 1 MiB, which is the limit")
        }
        if max(cachedGlyphs, store.weight) > Self.cacheSize {
            (blocks, earlierBlocks, cachedGlyphs) = ([:], [:], 0)
            store.removeAll()
        }
        let table: StyleTable = StyleTable(request, store: store)
        let text: FittedText = try FittedText(request, table, shaper: shaper, finder: finder)
        let wordStarts: [[Bool]] = try text.paragraphs.map(finder.wordStarts)
        var builder: BlockBuilder = BlockBuilder(
            table, shaper: shaper, store: store, letterCount: text.lines.reduce(0) { $0 + $1.clusters.count })
        for line in text.lines {
            try builder.add(
                line.clusters, of: text.paragraphs[line.paragraph], wordStarts: wordStarts[line.paragraph],
                extent: text.extent(of: line))
        }
        return builder.block(for: request, size: text.size, overflows: text.overflows)
    }
}
