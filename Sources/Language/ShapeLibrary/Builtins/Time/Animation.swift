import ShapeGeometry
import ShapeInterpreter
import ShapeMotion
import ShapeSyntax
import ShapeSystem

struct Key: BitwiseCopyable {
    let value: Value
    let time: Double
    /// Nil, or something that `Easing` reads.
    let curve: Value
    let span: Span
}

extension Value {
    var key: Key? { payload(.key, as: Key.self)?.pointee }
}

extension Library {
    static var animation: [Builtin] {
        [
            Builtin(
                .function, "tween(from, to, duration?, curve: .easeInOut, delay: 0, repeat: 1, autoreverse: false)",
                "A value on its way between two others, which holds before and after. The duration is 1s, or 0.5s for a spring. `repeat` is a count or `.forever`, and with `autoreverse` every second run goes back.",
                example: "circle(radius: tween(20, 80, repeat: .forever, autoreverse: true))", body: tween),
            Builtin(
                .function, "keyframes(keys)",
                "A value that reaches each key at its time, by that key's curve, which is `.linear` unless given.",
                example:
                    "let y = keyframes {\n    key(0, at: 0s)\n    key(-80, at: 0.4s, curve: .easeOut)\n    key(0, at: 0.8s, curve: .easeIn)\n}\ncircle(radius: 20).offset(y: y)",
                body: keyframes),
            Builtin(
                .function, "follow(curve: .spring, duration?, keys)",
                "A value that chases a target. The first key is where it starts, and each later one changes the target at its time. A redirected spring keeps its speed.",
                example:
                    "let x = follow(.bouncy) {\n    key(0, at: 0s)\n    key(120, at: 0.2s)\n    key(-60, at: 0.5s)\n}\ncircle(radius: 20).offset(x: x)",
                body: follow),
            Builtin(
                .function, "key(value, at, curve?)",
                "One key of `keyframes` or `follow`. Keys come in the order of their times.",
                example: "keyframes { key(red, at: 0s); key(blue, at: 2s) }"
            ) { call in
                if !call[2].isNil { _ = try Easing(call[2]) }
                return try call.arena.value(
                    .key,
                    Key(
                        value: call.machine.readingColorName(call[0].value), time: call[1].number(),
                        curve: call[2].value, span: call.span))
            },
            Builtin(
                .function, "wave(period, low: -1, high: 1)",
                "A sine wave between two values. It starts midway, rising.", example: "circle(radius: wave(2s, 30, 60))"
            ) { call in
                let period: Double = try call[0].number(in: Double.leastNormalMagnitude...Double.infinity, "above 0")
                let swing: Double = Point.polar(
                    1, PortableMath.remainder(call.readClock().time, period) / period * 2 * .pi
                ).y
                let (low, high): (Value, Value) = (call[1].value, call[2].value)
                guard low.isScalar, low.kind == high.kind else {
                    return try call.machine.blend(low, high, (1 + swing) / 2)
                }
                return try low.with((low.number + high.number) / 2 + (high.number - low.number) / 2 * swing)
            },
        ]
    }

    private static func tween(_ call: Call) throws -> Value {
        let easing: Easing = try Easing(call[3])
        let isEndless: Bool = call[5].value.symbol == "forever"
        guard isEndless || call[5].value.isNumber else { throw call[5].mustBe(oneOf: ["forever"], or: ["a count"]) }
        let timing: Tween = Tween(
            duration: try easing.duration(call[2]), delay: try call[4].number(),
            runs: isEndless ? .infinity : Double(try call[5].whole(atLeast: 1)), autoreverses: try call[6].boolean())
        let moment: Tween.Moment = timing.moment(at: call.readClock().time)
        let progress: Double =
            moment.isWaiting ? 0 : try easing.progress(at: moment.u, settles: moment.isLastRun, in: call)
        return try call.machine.blend(call[0].value, call[1].value, moment.isBackward ? 1 - progress : progress)
    }

    private static func keyframes(_ call: Call) throws -> Value {
        let keys: [Key] = try keys(call, at: 0)
        let time: Double = call.readClock().time
        guard let next = keys.firstIndex(where: { $0.time > time + Clock.slack }) else {
            return keys[keys.count - 1].value
        }
        guard next > 0 else { return keys[0].value }
        let (from, to): (Key, Key) = (keys[next - 1], keys[next])
        let easing: Easing = to.curve.kind == .nothing ? .curve(.linear) : try Easing(call[0].part(to.curve))
        let progress: Double = try easing.progress(
            at: (time - from.time) / (to.time - from.time), settles: false, in: call)
        return try call.machine.blend(from.value, to.value, progress)
    }

    /// The first value, plus one eased step for each change.
    private static func follow(_ call: Call) throws -> Value {
        let usual: Easing = try Easing(call[0])
        let keys: [Key] = try keys(call, at: 2)
        let time: Double = call.readClock().time
        let changes: [Double] = try keys.dropFirst().map { (key: Key) in
            let easing: Easing = key.curve.kind == .nothing ? usual : try Easing(call[0].part(key.curve))
            let duration: Double = try easing.duration(call[1])
            return time < key.time
                ? 0
                : try easing.progress(
                    at: duration > 0 ? (time - key.time) / duration : .infinity, settles: true, in: call)
        }
        return try call.machine.sum(keys.map(\.value), weights: zip([1] + changes, changes + [0]).map(-))
    }

    private static func keys(_ call: Call, at index: Int) throws -> [Key] {
        let keys: [Key] = try call.gather(index, of: "key(value, at: time)", \.key)
        guard !keys.isEmpty else {
            throw Fault("this needs at least one key", hint: "write key(value, at: 0s) in its block")
        }
        for (earlier, later) in zip(keys, keys.dropFirst()) {
            try call.machine.requireBlendable(earlier.value, later.value, at: later.span)
            guard later.time < earlier.time else { continue }
            throw Fault(
                "keys must be in the order of their times, but this one at \(later.time.source)s follows one at \(earlier.time.source)s",
                at: later.span,
                notes: earlier.span == later.span ? [] : [Fault.Note("the key before it is here", at: earlier.span)])
        }
        return keys
    }
}
