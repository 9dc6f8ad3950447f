import ShapeGeometry
import ShapeInterpreter
import ShapeMotion
import ShapeSyntax
import ShapeSystem

extension Library {
    static var animation: [Builtin] {
        [
            Builtin(
                .function, "tween",
                "A value on its way between two others, which holds before and after. The duration is 1s, or 0.5s for a spring that has no period of its own. `repeat` is a count or `.forever`, and with `autoreverse` every second run goes back.",
                example: "circle(radius: tween(20, 80, repeat: .forever, autoreverse: true))"
            ) { parameters in
                let from = parameters.add("from", .blendable)
                let to = parameters.add("to", .blendable)
                let duration = parameters.add("duration", .seconds.optional)
                let curve = parameters.add("curve", .curve, default: ".easeInOut")
                let delay = parameters.add("delay", .number, default: "0")
                let runs = parameters.add("repeat", .runs, default: "1")
                let autoreverse = parameters.addTrailing("autoreverse", .boolean, default: "false")
                return { call in
                    let easing: Easing = try call[curve]
                    try RunsKind.checkForm(of: call.argument(runs))
                    let timing: Tween = try Tween(
                        duration: call[duration] ?? easing.defaultDuration, delay: call[delay], runs: call[runs],
                        autoreverses: call[autoreverse])
                    let moment: Tween.Moment = timing.moment(at: call.readClock().time)
                    let progress: Double =
                        moment.isWaiting
                        ? 0
                        : try easing.progress(
                            at: moment.u, settles: moment.isLastRun, seconds: timing.duration, in: call)
                    return try call.machine.blend(call[from], call[to], moment.isBackward ? 1 - progress : progress)
                }
            },
            Builtin(
                .function, "keyframes",
                "A value that reaches each key at its time, by that key's curve, which is `.linear` unless given.",
                example:
                    "let y = keyframes {\n    key(0, at: 0s)\n    key(-80, at: 0.4s, curve: .easeOut)\n    key(0, at: 0.8s, curve: .easeIn)\n}\ncircle(radius: 20).offset(y: y)"
            ) { parameters in
                let keys = parameters.addTrailing("keys", .keys)
                return { call in try call.value(between: call[keys], from: call.argument(keys)) }
            },
            Builtin(
                .function, "follow",
                "A value that chases a target. The first key is where it starts, and each later one changes the target at its time. A redirected spring keeps its speed.",
                example:
                    "let x = follow(.bouncy) {\n    key(0, at: 0s)\n    key(120, at: 0.2s)\n    key(-60, at: 0.5s)\n}\ncircle(radius: 20).offset(x: x)"
            ) { parameters in
                let curve = parameters.add("curve", .curve, default: ".spring")
                let duration = parameters.add("duration", .seconds.optional)
                let keys = parameters.addTrailing("keys", .keys)
                return { call in
                    let usual: Easing = try call[curve]
                    let targets: [Key] = try call[keys]
                    let time: Double = call.readClock().time
                    // The first value, plus one eased step for each change.
                    let changes: [Double] = try targets.dropFirst().map { (key: Key) in
                        let easing: Easing = try key.easing(reportedAt: call.argument(curve)) ?? usual
                        let seconds: Double = try key.duration ?? call[duration] ?? easing.defaultDuration
                        guard time >= key.time else { return 0 }
                        return try easing.progress(
                            at: seconds > 0 ? (time - key.time) / seconds : .infinity, settles: true, seconds: seconds,
                            in: call)
                    }
                    return try call.machine.sum(targets.map(\.value), weights: zip([1] + changes, changes + [0]).map(-))
                }
            },
            Builtin(
                .function, "key",
                "One key of `keyframes` or `follow`. Keys come in the order of their times. In `follow`, `duration` is how long this change takes.",
                example: "keyframes { key(red, at: 0s); key(blue, at: 2s) }"
            ) { parameters in
                let value = parameters.add("value", .blendable)
                let time = parameters.add("at", .number)
                let curve = parameters.addTrailing("curve", .curve.optional)
                let duration = parameters.add("duration", .seconds.optional)
                return { call in
                    _ = try call[curve]
                    let key: Key = try Key(
                        value: call.machine.readingColorName(call[value]), time: call[time],
                        curve: call.argument(curve).value, duration: call[duration], span: call.span)
                    return try call.arena.value(.key, key)
                }
            },
            Builtin(
                .function, "wave",
                "A sine wave between two values. It starts midway, rising.", example: "circle(radius: wave(2s, 30, 60))"
            ) { parameters in
                let period = parameters.add("period", .positive)
                let low = parameters.add("low", .blendable, default: "-1")
                let high = parameters.addTrailing("high", .blendable, default: "1")
                return { call in
                    let seconds: Double = try call[period]
                    let turn: Double = PortableMath.remainder(call.readClock().time, seconds) / seconds
                    let swing: Double = Point.polar(1, turn * 2 * .pi).y
                    let trough: Value = try call[low]
                    let crest: Value = try call[high]
                    guard trough.isScalar, trough.kind == crest.kind else {
                        return try call.machine.blend(trough, crest, (1 + swing) / 2)
                    }
                    return try trough.with(
                        (trough.number + crest.number) / 2 + (crest.number - trough.number) / 2 * swing)
                }
            },
        ]
    }
}

extension Call {
    fileprivate func value(between keys: [Key], from argument: Argument) throws -> Value {
        if let timed = keys.first(where: { $0.duration != nil }) {
            throw Fault(
                "a key has a 'duration' only in 'follow'", at: timed.span,
                hint: "in 'keyframes', the time between two keys sets it")
        }
        let time: Double = readClock().time
        guard let next = keys.firstIndex(where: { $0.time > time + Clock.slack }) else {
            return keys[keys.count - 1].value
        }
        guard next > 0 else { return keys[0].value }
        let from: Key = keys[next - 1]
        let to: Key = keys[next]
        let easing: Easing = try to.easing(reportedAt: argument) ?? .curve(.linear)
        let progress: Double = try easing.progress(
            at: (time - from.time) / (to.time - from.time), settles: false, seconds: to.time - from.time, in: self)
        return try machine.blend(from.value, to.value, progress)
    }
}

extension ParameterKind where Self == RunsKind {
    fileprivate static var runs: Self { Self() }
}

/// Gives infinity for `.forever`.
private struct RunsKind: ParameterKind {
    private enum Endless: String, Choice {
        case forever

        static let symbols: SymbolTable<Endless> = SymbolTable()
    }

    private static var count: WholeKind { .whole(atLeast: 1) }

    var type: ParameterType { RunsKind.count.type.or(Endless.symbols.type) }

    static func checkForm(of argument: Argument) throws {
        if !argument.value.isNumber { _ = try Endless.symbols.read(argument, or: ["a count"]) }
    }

    func read(_ argument: Argument, in call: Call) throws -> Double {
        try RunsKind.checkForm(of: argument)
        return argument.value.isNumber ? Double(try RunsKind.count.read(argument, in: call)) : .infinity
    }
}
