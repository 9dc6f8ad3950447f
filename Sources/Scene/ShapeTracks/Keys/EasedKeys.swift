/// A key on a whole frame, and the way on from it.
package struct EasedKey {
    /// The two inner points of a cubic Bézier curve from (0, 0) to (1, 1), which gives the progress over time.
    package typealias Easing = (x1: Double, y1: Double, x2: Double, y2: Double)

    package let frame: Int
    package let numbers: [Double]
    /// Nil if the numbers hold until the next key.
    package let easing: Easing?

    package init(frame: Int, numbers: [Double], easing: Easing? = nil) {
        self.frame = frame
        self.numbers = numbers
        self.easing = easing
    }
}

extension KeyFrames {
    /// Fewer keys, with curves between them that stay within the tolerance of the straight ones. `part` picks some of the numbers.
    package func eased(tolerance: Double, part: Range<Int>? = nil) -> [EasedKey] {
        var result: [EasedKey] = []
        var start: Int = 0
        for end in 1...ticks.count where end == ticks.count || ticks[end] == ticks[end - 1] {
            let samples: [Sample] = samples(start..<end, part: part ?? 0..<width)
            start = end
            for key in Fitter(samples: samples, tolerance: tolerance).keys() {
                if let last = result.last, last.easing == nil, key.easing == nil, last.numbers == key.numbers {
                    continue
                }
                result.append(key)
            }
        }
        return result
    }

    /// The keys between two jumps. Those lie between frames, so the ends move inward to whole frames.
    private func samples(_ keys: Range<Int>, part: Range<Int>) -> [Sample] {
        var samples: [Sample] = []
        for key in keys {
            let toward: Int = key == keys.lowerBound ? key + 1 : key - 1
            let own: [Double] = Array(self[key].dropFirst(part.lowerBound).prefix(part.count))
            var sample: Sample = Sample(frame: ticks[key] / 2, numbers: own)
            if !ticks[key].isMultiple(of: 2) {
                guard keys.contains(toward) else { continue }
                let share: Double = 1 / Double(abs(ticks[toward] - ticks[key]))
                let other: ArraySlice<Double> = self[toward].dropFirst(part.lowerBound)
                sample = Sample(
                    frame: (ticks[key] + (toward > key ? 1 : -1)) / 2,
                    numbers: zip(own, other).map { $0 + ($1 - $0) * share })
            }
            if sample.frame > samples.last?.frame ?? -1 { samples.append(sample) }
        }
        return samples
    }
}

private struct Sample {
    let frame: Int
    let numbers: [Double]
}

private struct Fitter {
    /// The times of the inner points: those of a plain cubic, and those of the usual ways to ease in and out.
    private static let timings: [(x1: Double, x2: Double)] = [
        (0.333, 0.667), (0.42, 0.58), (0.42, 1), (0, 0.58), (0.25, 0.25),
    ]
    private static let straight: EasedKey.Easing = (0, 0, 1, 1)
    /// A longer curve is not looked for, so the work grows in step with the keys.
    private static let mostSamples: Int = 256

    let samples: [Sample]
    let tolerance: Double

    /// Each reaches as far as it can.
    func keys() -> [EasedKey] {
        var keys: [EasedKey] = []
        var start: Int = 0
        while start < samples.count - 1 {
            var best: (end: Int, easing: EasedKey.Easing) = (start + 1, Fitter.straight)
            var (beyond, stride): (Int, Int) = (min(samples.count, start + Fitter.mostSamples), 1)
            // A whole move often fits one curve although a part of it does not.
            if case let end = endOfMove(from: start, before: beyond), end > best.end,
                let easing = easing(from: start, to: end)
            {
                best = (end, easing)
            }
            while best.end + 1 < beyond {
                let end: Int = min(best.end + stride, beyond - 1)
                if let easing = easing(from: start, to: end) {
                    (best, stride) = ((end, easing), 2 * stride)
                } else {
                    (beyond, stride) = (end, max((end - best.end) / 2, 1))
                }
            }
            let isStill: Bool = samples[start].numbers == samples[best.end].numbers
            keys.append(
                EasedKey(
                    frame: samples[start].frame, numbers: samples[start].numbers, easing: isStill ? nil : best.easing))
            start = best.end
        }
        return keys + samples.suffix(1).map { EasedKey(frame: $0.frame, numbers: $0.numbers) }
    }

    /// Where the numbers next come to rest or turn back.
    private func endOfMove(from start: Int, before limit: Int) -> Int {
        func step(to index: Int) -> [Double] { zip(samples[index].numbers, samples[index - 1].numbers).map { $0 - $1 } }
        let way: [Double] = step(to: start + 1)
        let turn: Int? = (start + 2..<max(limit, start + 2)).first {
            zip(step(to: $0), way).reduce(0) { $0 + $1.0 * $1.1 } <= 0
        }
        return (turn ?? limit) - 1
    }

    private func easing(from start: Int, to end: Int) -> EasedKey.Easing? {
        let (first, last): (Sample, Sample) = (samples[start], samples[end])
        let change: [Double] = zip(last.numbers, first.numbers).map { $0 - $1 }
        let (square, largest): (Double, Double) = change.reduce((0, 0)) { ($0.0 + $1 * $1, max($0.1, abs($1))) }
        // All the numbers share one progress, so they must stay near one line.
        var course: [(time: Double, progress: Double, slack: Double)] = [(0, 0, tolerance)]
        for index in start + 1...end {
            let numbers: [Double] = samples[index].numbers
            let progress: Double =
                square > 0
                ? change.indices.reduce(0) { $0 + (numbers[$1] - first.numbers[$1]) * change[$1] } / square : 0
            let error: Double = change.indices.reduce(0) {
                max($0, abs(first.numbers[$1] + change[$1] * progress - numbers[$1]))
            }
            guard error <= tolerance else { return nil }
            let (before, frames): ((time: Double, progress: Double, slack: Double), Int) = (
                course[course.count - 1], samples[index].frame - samples[index - 1].frame
            )
            let time: Double = Double(samples[index].frame - first.frame) / Double(last.frame - first.frame)
            let parts: Int = min(frames, 4)
            for part in 1...parts {
                let share: Double = Double(part) / Double(parts)
                course.append(
                    (
                        before.time + (time - before.time) * share,
                        before.progress + (progress - before.progress) * share,
                        min(tolerance - error, part < parts ? before.slack : tolerance)
                    ))
            }
        }
        if course.allSatisfy({ abs($0.progress - $0.time) * largest <= $0.slack }) { return Fitter.straight }
        for (x1, x2) in Fitter.timings {
            let weights: [SIMD3<Double>] = course.map { Fitter.weights(at: $0.time, x1, x2) }
            // Least squares for the two heights.
            var (aa, ab, bb, ap, bp): (Double, Double, Double, Double, Double) = (0, 0, 0, 0, 0)
            for (weight, point) in zip(weights, course) {
                let rest: Double = point.progress - weight.z
                (aa, ab, bb) = (aa + weight.x * weight.x, ab + weight.x * weight.y, bb + weight.y * weight.y)
                (ap, bp) = (ap + weight.x * rest, bp + weight.y * rest)
            }
            let determinant: Double = aa * bb - ab * ab
            let y1: Double = ((ap * bb - bp * ab) / determinant * 1_000).rounded() / 1_000
            let y2: Double = ((bp * aa - ap * ab) / determinant * 1_000).rounded() / 1_000
            let fits: Bool = zip(weights, course).allSatisfy {
                abs($0.x * y1 + $0.y * y2 + $0.z - $1.progress) * largest <= $1.slack
            }
            if fits, abs(y1) < 3, abs(y2) < 3 { return (x1, y1, x2, y2) }
        }
        return nil
    }

    /// Of the two inner points and of the end, where the curve reaches a time.
    private static func weights(at time: Double, _ x1: Double, _ x2: Double) -> SIMD3<Double> {
        func weights(_ u: Double) -> SIMD3<Double> { SIMD3(3 * u * (1 - u) * (1 - u), 3 * u * u * (1 - u), u * u * u) }
        var (low, high): (Double, Double) = (0, 1)
        for _ in 0..<20 {
            let middle: SIMD3<Double> = weights((low + high) / 2)
            if middle.x * x1 + middle.y * x2 + middle.z < time {
                low = (low + high) / 2
            } else {
                high = (low + high) / 2
            }
        }
        return weights((low + high) / 2)
    }
}
