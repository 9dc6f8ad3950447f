import ShapeStrings
import ShapeTracks

/// Reads a track's channels in their order, and writes each as a Lottie property.
struct Properties {
    enum Form {
        case number, list
        /// Each number is kept in 0...1.
        case shares
        case contour(isClosed: Bool)
    }

    /// Keys are recorded this much more finely than curves are fitted to them.
    private static let fittingShare: Double = 3

    private let track: Track
    private let end: Int
    private var channel: Int = 0

    /// `end` is the tick at which the animation ends.
    init(_ track: Track, end: Int) {
        self.track = track
        self.end = end
    }

    static func fixed(_ value: String) -> String { #"{"a":0,"k":\#(value)}"# }

    /// `factor` changes the unit, and `most` bounds a number that may not be below 0.
    mutating func next(_ form: Form, times factor: Double = 1, most: Double? = nil) -> String {
        defer { channel += 1 }
        return text(of: keys(), form, times: factor, most: most)
    }

    mutating func percent() -> String { next(.number, times: 100, most: 100) }
    mutating func length(times factor: Double = 1) -> String { next(.number, times: factor, most: .infinity) }

    /// The fields of a transform, but for its opacity. With `maySplit`, a curved path is given as x here and y in
    /// `outer`, if that takes fewer keys.
    mutating func transform(maySplit: Bool) -> (own: String, outer: String?) {
        let recorded: KeyFrames? = track.keyFrames(ofChannel: channel, until: end)
        var (position, outer): ([EasedKey], String?) = (keys(recorded), nil)
        if maySplit, position.count > 8,
            case (let x, let y) = (keys(recorded, part: 0..<1), keys(recorded, part: 1..<2)),
            x.count + y.count + 3 < position.count
        {
            position = x.map { $0.with(numbers: $0.numbers + [0]) }
            outer = Properties.placing(at: text(of: y.map { $0.with(numbers: [0] + $0.numbers) }, .list))
        }
        let place: String = text(of: position, .list)
        channel += 1
        let rotation: String = next(.number)
        // Nothing that is posed has a skew.
        channel += 1
        return (Properties.placing(at: place, rotation: rotation, scale: next(.list, times: 100)), outer)
    }

    static func placing(
        at position: String = fixed("[0,0]"), rotation: String = fixed("0"), scale: String = fixed("[100,100]")
    ) -> String {
        #""a":\#(fixed("[0,0]")),"p":\#(position),"s":\#(scale),"r":\#(rotation)"#
    }

    private var tolerance: Double { track.channels[channel].tolerance }

    private func keys() -> [EasedKey] { keys(track.keyFrames(ofChannel: channel, until: end)) }

    private func keys(_ recorded: KeyFrames?, part: Range<Int>? = nil) -> [EasedKey] {
        recorded?.eased(tolerance: Properties.fittingShare * tolerance, part: part) ?? [
            EasedKey(frame: 0, numbers: Array(track.firstValue(ofChannel: channel)))
        ]
    }

    private func text(of keys: [EasedKey], _ form: Form, times factor: Double = 1, most: Double? = nil) -> String {
        var decimals: Int = 0
        var unit: Double = 1
        while unit > tolerance * factor, decimals < 12 { (unit, decimals) = (unit / 10, decimals + 1) }
        func list(_ numbers: some Sequence<Double>) -> String {
            let range: ClosedRange<Double> =
                if case .shares = form { 0...1 } else { most.map { 0...$0 } ?? -1e30...1e30 }
            var bytes: [UInt8] = []
            for number in numbers {
                if !bytes.isEmpty { bytes.append(UInt8(ascii: ",")) }
                bytes.appendDecimal(
                    number.isNaN ? 0 : min(max(number * factor, range.lowerBound), range.upperBound, 1e30),
                    decimals: decimals)
            }
            return String(decoding: bytes, as: UTF8.self)
        }
        func value(_ numbers: [Double], isKey: Bool) -> String {
            switch form {
            case .number: return isKey ? "[\(list(numbers))]" : list(numbers)
            case .list: return "[\(list(numbers))]"
            // A colour has a fourth number, which players want and ignore.
            case .shares: return "[\(list(numbers.count == 3 ? numbers + [1] : numbers))]"
            case .contour(let isClosed):
                let parts: [String] = [0, 2, 4].map { (first: Int) in
                    stride(from: first, to: numbers.count, by: 6).map { "[\(list(numbers[$0...$0 + 1]))]" }.joined(
                        separator: ",")
                }
                let contour: String = #"{"c":\#(isClosed),"v":[\#(parts[0])],"i":[\#(parts[1])],"o":[\#(parts[2])]}"#
                return isKey ? "[\(contour)]" : contour
            }
        }
        guard keys.count > 1 else { return Properties.fixed(value(keys[0].numbers, isKey: false)) }
        return Properties.moving(keys.map { ($0, value($0.numbers, isKey: true)) })
    }

    static func moving(_ keys: [(key: EasedKey, value: String)]) -> String {
        let texts: [String] = keys.enumerated().map { (index: Int, entry: (key: EasedKey, value: String)) in
            // rlottie loses the animation if the last key has a curve.
            guard let (x1, y1, x2, y2) = entry.key.easing, index < keys.count - 1 else {
                return #"{"t":\#(entry.key.frame),"s":\#(entry.value),"h":1}"#
            }
            func point(_ x: Double, _ y: Double) -> String {
                #"{"x":\#(x.compact(decimals: 3)),"y":\#(y.compact(decimals: 3))}"#
            }
            return #"{"t":\#(entry.key.frame),"s":\#(entry.value),"o":\#(point(x1, y1)),"i":\#(point(x2, y2))}"#
        }
        return #"{"a":1,"k":[\#(texts.joined(separator: ","))]}"#
    }
}

extension EasedKey {
    fileprivate func with(numbers: [Double]) -> EasedKey { EasedKey(frame: frame, numbers: numbers, easing: easing) }
}
