/// The time as one timeline block sees it.
package struct Clock: BitwiseCopyable, Equatable, Sendable {
    /// Times are sums of decimals, so a frame that falls on a boundary may miss it by a rounding error.
    package static let slack: Double = 1e-9

    package var time: Double
    package var duration: Double

    package init(time: Double, duration: Double) {
        self.time = time
        self.duration = duration
    }

    package var phase: Double { duration > 0 ? time / duration : 0 }

    package func frame(fps: Double) -> Double { (time * fps + 1e-6).rounded(.down) }

    /// Nil outside the interval.
    package func during(from start: Double, to end: Double, includesEnd: Bool) -> Clock? {
        guard time >= start - Clock.slack, includesEnd ? time <= end + Clock.slack : time < end - Clock.slack else {
            return nil
        }
        return Clock(time: max(0, min(time - start, end - start)), duration: max(0, end - start))
    }

    /// Which of some consecutive segments is running, with its clock. The last one holds its end.
    package func segment(among durations: [Double]) -> (index: Int, clock: Clock)? {
        var start: Double = 0
        for (index, length) in durations.enumerated() {
            if let local = during(from: start, to: start + length, includesEnd: false) {
                return (index, Clock(time: local.time, duration: length))
            }
            start += length
        }
        guard time >= -Clock.slack, let last = durations.last else { return nil }
        return (durations.count - 1, Clock(time: last, duration: last))
    }
}
