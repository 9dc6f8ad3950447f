import ShapeEngine
import ShapeLibrary

/// The value of `--frames`.
struct FrameRange {
    private enum Bound {
        case frame(Int)
        case time(Double)
        case marker(String)

        init?(_ text: Substring) {
            if text.allSatisfy(\.isNumber), let frame = Int32(text) {
                self = .frame(Int(frame))
            } else if text.hasSuffix("s"), let time = Arguments.seconds(String(text)), time >= 0 {
                self = .time(time)
            } else if text.first?.isLetter == true {
                self = .marker(String(text))
            } else {
                return nil
            }
        }
    }

    private let text: String
    private let first: Bound
    /// Nil for one frame.
    private let last: Bound?
    private let holdsLast: Bool

    init?(_ text: String) {
        // A marker's name may have a hyphen.
        let separators: [String] = ["..<", "..."] + (text.first?.isNumber == true ? ["-"] : [])
        let place: (start: String.Index, separator: String)? = separators.lazy.compactMap { (separator: String) in
            text.indices.first { text[$0...].hasPrefix(separator) }.map { ($0, separator) }
        }.first
        guard let first = Bound(text[..<(place?.start ?? text.endIndex)]) else { return nil }
        self.text = text
        self.first = first
        last = place.flatMap { Bound(text[$0.start...].dropFirst($0.separator.count)) }
        holdsLast = place?.separator != "..<"
        guard place == nil || last != nil else { return nil }
        if case .frame(let start) = first, case .frame(let end) = last, start >= end + (holdsLast ? 1 : 0) {
            return nil
        }
    }

    func frames(of script: LoadedScript) throws -> Range<Int> {
        let end: Int = try frame(last ?? first, in: script, isPast: holdsLast)
        let start: Int = last == nil ? end - 1 : try frame(first, in: script, isPast: false)
        guard end <= script.frameCount else {
            throw EngineError(
                usage: "--frames goes to frame \(end - 1), but the scene's frames are 0...\(script.frameCount - 1)")
        }
        guard start < end else {
            throw EngineError(usage: "--frames must be one or more frames, but '\(text)' has none")
        }
        return start..<end
    }

    /// The first frame at a bound or, with `isPast`, after it.
    private func frame(_ bound: Bound, in script: LoadedScript, isPast: Bool) throws -> Int {
        switch bound {
        case .frame(let frame): return frame + (isPast ? 1 : 0)
        case .marker(let name):
            guard script.header.markers.contains(where: { $0.name == name }) else {
                throw EngineError(usage: "--frames must be \(FrameRange.forms), but '\(name)' is not a marker")
            }
            return try frame(.time(script.time(ofMarker: name)), in: script, isPast: isPast)
        case .time(let time):
            guard isPast else { return script.firstFrame(from: time) }
            let next: Int = script.moment(at: time).frame + 1
            return time == script.duration
                ? script.frameCount : time < script.duration ? min(next, script.frameCount) : next
        }
    }

    static let forms: String = "one or more frames, as 0..<60, 0...59, 0-59, 7 or 4s..<8s"
}
