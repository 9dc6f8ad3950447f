import ShapeGeometry
import ShapeScene

/// Every graphic that a layout has placed, for tools that link the picture to its source.
///
/// While it is kept, a node's `origin.callers` is its graphic's number here, which nothing that is drawn depends on.
package struct PlacingTrace {
    package struct Entry {
        /// The index of the graphic around it, which comes earlier, or -1.
        package let parent: Int
        package let origin: SourceMark
        /// From its box to the canvas.
        package let transform: Transform
    }

    /// About 160 MB. Later graphics are drawn, but cannot be traced.
    private static let mostEntries: Int = 1 << 21

    package private(set) var entries: [Entry] = []
    /// The index of the graphic that is being placed.
    var current: Int = -1

    /// The graphic that made a node.
    package func index(of mark: SourceMark) -> Int? {
        guard mark.callers >= 1, mark.callers <= entries.count else { return nil }
        return Int(mark.callers) - 1
    }

    mutating func removeAll() {
        entries.removeAll(keepingCapacity: true)
        current = -1
    }

    /// Gives the mark for the graphic's nodes.
    @inline(never) mutating func enter(_ origin: SourceMark, transform: Transform) -> SourceMark {
        guard entries.count < PlacingTrace.mostEntries else { return origin.site }
        entries.append(Entry(parent: current, origin: origin, transform: transform))
        current = entries.count - 1
        return SourceMark(bits: origin.bits, callers: UInt64(entries.count))
    }
}
