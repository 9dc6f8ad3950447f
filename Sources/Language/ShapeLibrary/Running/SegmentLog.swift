import ShapeInterpreter
import ShapeMotion
import ShapeSyntax

/// A `segment` or a `during`, in the scene's time.
package struct TimedSegment: Sendable {
    package let start: Double
    package let end: Double
    /// How many others it lies inside.
    package let depth: Int
    package let span: Span
}

/// The segments that one frame has met, for a timeline to show.
struct SegmentLog {
    private static let most: Int = 256

    var isKept: Bool = false
    private(set) var segments: [TimedSegment] = []
    /// Seconds of the running block's clock in one of the scene's. It is 0 where that clock stands still.
    var rate: Double = 1
    var depth: Int = 0

    mutating func beginFrame() { segments.removeAll(keepingCapacity: true) }

    fileprivate mutating func add(from start: Double, to end: Double, at span: Span) {
        guard segments.count < SegmentLog.most, start.isFinite, end.isFinite else { return }
        segments.append(TimedSegment(start: min(start, end), end: max(start, end), depth: depth, span: span))
    }
}

extension Call {
    /// The times are on the running block's clock.
    func logSegment(from start: Double, to end: Double, at span: Span) {
        // The clocks of simulations, and of blocks that layout runs, are not followed.
        guard stage.segmentLog.isKept, stage.layoutsInProgress == 0, !machine.isAlone else { return }
        func sceneTime(_ local: Double) -> Double { stage.time + (local - stage.clock.time) / stage.segmentLog.rate }
        let times: (start: Double, end: Double) = (sceneTime(start), sceneTime(end))
        stage.segmentLog.add(from: times.start, to: times.end, at: span)
    }
}
