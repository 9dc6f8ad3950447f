/// Thins samples to keys as they arrive: a line from key to key passes every sample within its tolerance.
///
/// Times are in ticks of half a frame. Frames fall on even ticks. A jump is two keys on the odd tick between two
/// frames, so that no rounding shows a frame's neighbour.
package struct KeyFrames {
    package private(set) var ticks: [Int] = []
    /// The numbers of each key, one key after another.
    private(set) var numbers: [Double] = []
    /// The last sample, which becomes a key if the next one is out of line.
    private var last: (tick: Int, numbers: [Double])
    /// For each number, the slopes from the last key that pass all samples since.
    private var lowest: [Double]
    private var highest: [Double]

    init(_ first: [Double], at tick: Int) {
        last = (tick, first)
        lowest = first
        highest = first
        keepLast()
    }

    var width: Int { last.numbers.count }

    package subscript(key: Int) -> ArraySlice<Double> { numbers[key * width..<(key + 1) * width] }

    mutating func glide(to sample: [Double], at tick: Int, tolerance: Double) {
        guard tick > last.tick else { return }
        var start: Int = numbers.count - width
        var span: Double = Double(tick - ticks[ticks.count - 1])
        for index in 0..<width {
            let slope: Double = (sample[index] - numbers[start + index]) / span
            guard slope < lowest[index] || slope > highest[index] else { continue }
            start = numbers.count
            span = Double(tick - last.tick)
            keepLast()
            break
        }
        for index in 0..<width {
            let rise: Double = sample[index] - numbers[start + index]
            lowest[index] = max(lowest[index], (rise - tolerance) / span)
            highest[index] = min(highest[index], (rise + tolerance) / span)
        }
        last = (tick, sample)
    }

    /// Holds the last sample until the tick, and changes at once.
    mutating func jump(to sample: [Double], at tick: Int, tolerance: Double) {
        glide(to: last.numbers, at: tick, tolerance: tolerance)
        close()
        last = (tick, sample)
        keepLast()
    }

    /// Makes the last sample a key.
    mutating func close() {
        if last.tick > ticks[ticks.count - 1] { keepLast() }
    }

    private mutating func keepLast() {
        ticks.append(last.tick)
        numbers += last.numbers
        for index in 0..<width {
            lowest[index] = -.infinity
            highest[index] = .infinity
        }
    }
}
