/// Records the course of one channel. It stays a frame behind, since only the next step tells a jump from fast motion.
final class ChannelRecorder {
    private struct Sample {
        let frame: Int
        let numbers: [Double]
        let tolerance: Double
    }

    /// A step of up to so many tolerances, a pixel or two, is never a jump.
    private static let smallStep: Double = 20

    private(set) var keys: KeyFrames
    /// The last two samples that the keys have seen, and the one that waits.
    private var older: Sample?
    private var old: Sample
    private var waiting: Sample?
    private var isGliding: Bool = false

    /// The numbers have been the same from the start up to a frame.
    init(holding numbers: [Double], until frame: Int, tolerance: Double) {
        keys = KeyFrames(numbers, at: 0)
        // Exactly, so that nothing starts to drift before its time.
        keys.glide(to: numbers, at: 2 * frame, tolerance: 0)
        old = Sample(frame: frame, numbers: numbers, tolerance: tolerance)
    }

    init(copying other: ChannelRecorder) {
        keys = other.keys
        older = other.older
        old = other.old
        waiting = other.waiting
        isGliding = other.isGliding
    }

    /// About what it takes in memory, with the text that its keys will make.
    var footprint: Int {
        Cost.recorderBytes + Cost.recorderBytesPerNumber * keys.width
            + Cost.keyNumberBytes * (keys.ticks.count + keys.numbers.count)
    }

    func add(_ numbers: [Double], at frame: Int, tolerance: Double) {
        let next: Sample = Sample(frame: frame, numbers: numbers, tolerance: tolerance)
        settle(before: next)
        waiting = next
    }

    /// `end` is the tick at which the animation ends. A loop runs one frame past its last, and what glides goes on.
    func finish(at end: Int, staysPositive: Bool) {
        settle(before: nil)
        var numbers: [Double] = old.numbers
        if isGliding, let older, 2 * old.frame + 2 == end {
            numbers = zip(older.numbers, numbers).map { staysPositive ? max(2 * $1 - $0, 0) : 2 * $1 - $0 }
        }
        keys.glide(to: numbers, at: end, tolerance: old.tolerance)
        keys.close()
    }

    private func settle(before next: Sample?) {
        guard let sample = waiting else { return }
        let isSmall: Bool = distance { old.numbers[$0] - sample.numbers[$0] } <= Self.smallStep * sample.tolerance
        let follows: Bool = sample.frame == old.frame + 1
        isGliding = follows && (isSmall || isSmooth(sample, before: next))
        if !isGliding, !isSmall { keys.jump(to: sample.numbers, at: 2 * sample.frame - 1, tolerance: old.tolerance) }
        keys.glide(to: sample.numbers, at: 2 * sample.frame, tolerance: sample.tolerance)
        older = follows ? old : nil
        old = sample
        waiting = nil
    }

    /// Whether the step to a sample is like the one before or after, lies midway between them as at a turning point,
    /// or is part of speeding up or slowing down.
    private func isSmooth(_ sample: Sample, before next: Sample?) -> Bool {
        // Four frames in a row, of which the sample is the third.
        let a: [Double] = older?.numbers ?? old.numbers
        let b: [Double] = old.numbers
        let c: [Double] = sample.numbers
        let d: [Double] = next?.frame == sample.frame + 1 ? next?.numbers ?? c : c
        let slack: Double = 0.7 * distance { c[$0] - b[$0] }
        if distance({ c[$0] - 2 * b[$0] + a[$0] }) <= slack || distance({ d[$0] - 2 * c[$0] + b[$0] }) <= slack {
            return true
        }
        let bend: Double = distance { d[$0] - c[$0] - b[$0] + a[$0] }
        if distance({ d[$0] - 3 * c[$0] + 3 * b[$0] - a[$0] }) <= bend / 2 { return true }
        return b.indices.allSatisfy { (index: Int) in
            let before: Double = b[index] - a[index]
            let step: Double = c[index] - b[index]
            let after: Double = d[index] - c[index]
            return abs(step) <= sample.tolerance || before * after >= 0 && (step - before) * (after - step) >= 0
        }
    }

    @inline(__always) private func distance(_ difference: (Int) -> Double) -> Double {
        var largest: Double = 0
        for index in old.numbers.indices { largest = max(largest, abs(difference(index))) }
        return largest
    }
}
