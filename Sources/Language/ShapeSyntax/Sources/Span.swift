/// A stretch of source text. The files of one script share one space of byte offsets, so a span also names its file.
@usableFromInline
package struct Span: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var start: UInt32
    @usableFromInline package var end: UInt32

    @inlinable package init(_ start: UInt32, _ end: UInt32) {
        self.start = start
        self.end = end
    }

    /// Unpacks a span that travelled through a module that knows no syntax.
    @inlinable package init(bits: UInt64) {
        self.init(UInt32(truncatingIfNeeded: bits >> 32), UInt32(truncatingIfNeeded: bits))
    }

    @inlinable package var bits: UInt64 { UInt64(start) << 32 | UInt64(end) }

    package var emptyAtStart: Span { Span(start, start) }
    package var emptyAtEnd: Span { Span(end, end) }

    /// Whether the offset is in it, or at its end, as a cursor may be.
    package func touches(_ offset: UInt32) -> Bool { start <= offset && offset <= end }

    package func contains(_ other: Span) -> Bool { start <= other.start && other.end <= end }

    /// Spans that only meet count too, since an edit of one may depend on the other.
    package func overlaps(_ other: Span) -> Bool { start <= other.end && other.start <= end }

    package func through(_ last: Span) -> Span { Span(start, last.end) }
}
