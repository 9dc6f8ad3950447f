import ShapeInterpreter
import ShapeMotion
import ShapeSyntax
import ShapeSystem

struct TimelineSegment: BitwiseCopyable {
    let duration: Double
    let block: Value
    let span: Span
}

extension Value {
    var segment: TimelineSegment? { payload(.segment, as: TimelineSegment.self)?.pointee }
}

extension Library {
    static var clock: [Builtin] {
        [
            Builtin(
                .variable, "t", "The time in seconds. Inside a timeline block, it is that block's own time.",
                example: "rectangle(80, 80).rotate(90deg * t)"
            ) { _ in
                { call in Value(call.readClock().time) }
            },
            Builtin(.variable, "frame", "The number of the frame, from 0.", example: #"text("frame \(frame)")"#) { _ in
                { call in try Value(finite: call.readFrameClock().frame(fps: call.stage.settings.fps)) }
            },
            Builtin(
                .variable, "phase", "`t / duration`, or 0 if there is no duration.",
                example: "scene(duration: 2s)\nstar().rotate(phase * 72deg)"
            ) { _ in
                { call in try Value(finite: call.readClock().phase) }
            },
            Builtin(
                .variable, "duration",
                "The length of the scene in seconds, or of the `during` or `segment` that is running.",
                example: "scene(duration: 2s)\ncircle().opacity(tween(0, 1, duration))"
            ) { _ in
                { call in
                    if !call.stage.hasLocalDuration { _ = try call.settings(for: "duration") }
                    return Value(call.stage.clock.duration)
                }
            },
            Builtin(.variable, "fps", "The frames in a second.", example: "scene(fps: 60)\nfps") { _ in
                { call in Value(try call.settings(for: "fps").fps) }
            },
        ]
    }

    static var timeline: [Builtin] {
        [
            Builtin(
                .function, "delay",
                "Runs a block with the clock set back, so `t` starts out negative in it.",
                example: "hstack {\n    for i in 0..<4 { delay(i * 0.1s) { circle(radius: tween(5, 20)) } }\n}"
            ) { parameters in
                let seconds = parameters.add("seconds", .number)
                let content = parameters.addTrailing("content", .block)
                return { call in
                    let clock: Clock = call.readClock()
                    return try call.run(
                        call[content], under: Clock(time: clock.time - call[seconds], duration: clock.duration))
                }
            },
            Builtin(
                .function, "speed", "Runs a block with a faster or slower clock.",
                example: "speed(2) { circle(radius: tween(10, 80)) }"
            ) { parameters in
                let factor = parameters.add("factor", .number)
                let content = parameters.addTrailing("content", .block)
                return { call in
                    let clock: Clock = call.readClock()
                    let (block, rate): (Value, Double) = try (call[content], call[factor])
                    return try call.run(
                        block, under: Clock(time: clock.time * rate, duration: clock.duration), rate: rate)
                }
            },
            Builtin(
                .function, "during",
                "Runs a block only within a range of times, with a clock that starts there. Outside it, gives nil.",
                example: "during(0s...2s) { circle(radius: 80).opacity(1 - phase) }"
            ) { parameters in
                let range = parameters.add("range", .range)
                let content = parameters.addTrailing("content", .block)
                return { call in
                    let times: Interval = try call[range]
                    let block: Value = try call[content]
                    guard !times.isOfAngles else { throw call.argument(range).mustBe("a range of times") }
                    call.logSegment(from: times.low, to: times.high, at: call.span)
                    guard
                        let local = call.readClock().during(
                            from: times.low, to: times.high, includesEnd: times.isClosed)
                    else { return .nothing }
                    return try call.run(block, under: local, setsDuration: true)
                }
            },
            Builtin(
                .function, "sequence", "Plays segments one after another. The last one holds its end.",
                example:
                    "sequence {\n    segment(1s) { circle(radius: 60 * phase) }\n    segment(2s) { morph(circle(radius: 60), star(radius: 80), phase) }\n}"
            ) { parameters in
                let segments = parameters.addTrailing("segments", .segments)
                return { call in
                    let parts: [TimelineSegment] = try call[segments]
                    var end: Double = 0
                    for part in parts {
                        call.logSegment(from: end, to: end + part.duration, at: part.span)
                        end += part.duration
                    }
                    guard let (index, local) = call.readClock().segment(among: parts.map(\.duration)) else {
                        return .nothing
                    }
                    return try call.run(
                        parts[index].block, under: local, setsDuration: true, rate: call.stage.clock.time > end ? 0 : 1)
                }
            },
            Builtin(
                .function, "segment",
                "One part of a `sequence`, with its own `t`, `duration` and `phase`.",
                example: #"sequence { segment(1s) { text("ready") }; segment(1s) { text("go") } }"#
            ) { parameters in
                let seconds = parameters.add("seconds|duration", .seconds)
                let content = parameters.addTrailing("content", .block)
                return { call in
                    try call.arena.value(
                        .segment, TimelineSegment(duration: call[seconds], block: call[content], span: call.span))
                }
            },
        ]
    }
}

extension Call {
    /// `rate` is how much faster than the running clock the new one goes.
    fileprivate func run(_ block: Value, under clock: Clock, setsDuration: Bool = false, rate: Double = 1) throws
        -> Value
    {
        guard clock.time.isFinite, clock.duration.isFinite else { throw Problems.notFinite }
        let outerClock: Clock = stage.clock
        let hadLocalDuration: Bool = stage.hasLocalDuration
        let outer: (rate: Double, depth: Int) = (stage.segmentLog.rate, stage.segmentLog.depth)
        (stage.segmentLog.rate, stage.segmentLog.depth) = (outer.rate * rate, outer.depth + (setsDuration ? 1 : 0))
        stage.clock = clock
        stage.timelineDepth += 1
        stage.hasLocalDuration = setsDuration || hadLocalDuration
        defer {
            stage.clock = outerClock
            (stage.segmentLog.rate, stage.segmentLog.depth) = outer
            stage.timelineDepth -= 1
            stage.hasLocalDuration = hadLocalDuration
        }
        return try run(block)
    }
}

extension ParameterKind where Self == SegmentsKind {
    fileprivate static var segments: Self { Self() }
}

private struct SegmentsKind: ParameterKind {
    var type: ParameterType { ParameterType("a block that makes segments", "a list of segments") }

    func read(_ argument: Argument, in call: Call) throws -> [TimelineSegment] {
        try call.gather(argument, of: "segment(seconds) { … }", \.segment)
    }
}
