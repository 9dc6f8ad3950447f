/// Remembers from which pixels each strip of some output was made.
package struct StripMemory: Sendable {
    private var stamps: [Stamp?] = []

    package init() {}

    /// The strips that must be made anew, which it then counts as made. Each depends on `overlap` rows above it too.
    package mutating func takeChanges(in frame: StampedPicture, stripHeight: Int = 32, overlap: Int = 0) -> [Range<Int>]
    {
        let strips: [Range<Int>] = frame.picture.strips(ofHeight: stripHeight)
        let known: [Stamp?] = stamps
        stamps = strips.map { frame.stamp(ofRows: max($0.lowerBound - overlap, 0)..<$0.upperBound) }
        return strips.indices.filter { stamps[$0] == nil || known.count != stamps.count || known[$0] != stamps[$0] }.map
        { strips[$0] }
    }
}

extension Picture {
    package func strips(ofHeight rows: Int) -> [Range<Int>] {
        stride(from: 0, to: height, by: rows).map { $0..<min($0 + rows, height) }
    }
}
