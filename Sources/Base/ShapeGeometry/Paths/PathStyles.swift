package enum FillRule: String, CaseIterable, Sendable, BitwiseCopyable {
    case nonZero, evenOdd
}

package enum LineCap: String, CaseIterable, Sendable, BitwiseCopyable {
    case butt, round, square
}

package enum LineJoin: String, CaseIterable, Sendable, BitwiseCopyable {
    case miter, round, bevel
}

package enum CornerStyle: String, CaseIterable, Sendable, BitwiseCopyable {
    case circular, continuous
}

/// How an outline is widened into a stroke.
package struct Pen: Hashable, Sendable, BitwiseCopyable {
    package var width: Double
    package var cap: LineCap
    package var join: LineJoin
    package var miterLimit: Double

    package init(width: Double = 1, cap: LineCap = .butt, join: LineJoin = .miter, miterLimit: Double = 10) {
        self.width = width
        self.cap = cap
        self.join = join
        self.miterLimit = miterLimit
    }

    /// The farthest that ink can lie from the outline.
    package var reach: Double {
        width / 2 * max(join == .miter ? miterLimit : 1, cap == .square ? 2.0.squareRoot() : 1)
    }
}

/// A span of an outline, in fractions of its length. On one closed outline it may wrap past the start.
@usableFromInline
package struct Trim: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var from: Double
    @usableFromInline package var to: Double

    @inlinable package init(from: Double, to: Double) {
        self.from = from
        self.to = to
    }
}
