import ShapeInterpreter
import ShapeMotion
import ShapeSyntax
import ShapeSystem

struct Segment: BitwiseCopyable {
    let duration: Double
    let block: Value
    let span: Span
}

extension Value {
    var segment: Segment? { payload(.segment, as: Segment.self)?.pointee }
}

extension Library {
    static var clock: [Builtin] {
        [
            Builtin(
                .variable, "t", "The time in seconds. Inside a timeline block, it is that block's own time.",
                example: "rectangle(80, 80).rotate(90deg * t)"
            ) { call in
                Value(call.readClock().time)
            },
            Builtin(.variable, "frame", "The number of the frame, from 0.", example: #"text("frame \(frame)")"#) {
                call in
                try Value(finite: call.readClock().frame(fps: call.stage.settings.fps))
            },
            Builtin(
                .variable, "phase", "`t / duration`, or 0 if there is no duration.",
                example: "scene(duration: 2s)\nstar().rotate(phase * 72deg)"
            ) { call in
                try Value(finite: call.readClock().phase)
            },
            Builtin(
                .variable, "duration",
                "The length of the scene in seconds, or of the `during` or `segment` that is running.",
                example: "scene(duration: 2s)\ncircle().opacity(tween(0, 1, duration))"
            ) { call in
                if !call.stage.hasLocalDuration { _ = try call.settings(for: "duration") }
                return Value(call.stage.clock.duration)
            },
            Builtin(.variable, "fps", "The frames in a second.", example: "scene(fps: 60)\nfps") { call in
                Value(try call.settings(for: "fps").fps)
            },
        ]
    }

    static var timeline: [Builtin] {
        [
            Builtin(
                .function, "delay(seconds, content)",
                "Runs a block with the clock set back, so `t` starts out negative in it.",
                example: "hstack {\n    for i in 0..<4 { delay(i * 0.1s) { circle(radius: tween(5, 20)) } }\n}"
            ) { call in
                let clock: Clock = call.readClock()
                return try call.run(
                    call[1].block(), under: Clock(time: clock.time - call[0].number(), duration: clock.duration))
            },
            Builtin(
                .function, "speed(factor, content)", "Runs a block with a faster or slower clock.",
                example: "speed(2) { circle(radius: tween(10, 80)) }"
            ) { call in
                let clock: Clock = call.readClock()
                return try call.run(
                    call[1].block(), under: Clock(time: clock.time * call[0].number(), duration: clock.duration))
            },
            Builtin(
                .function, "during(range, content)",
                "Runs a block only within a range of times, with a clock that starts there. Outside it, gives nil.",
                example: "during(0s...2s) { circle(radius: 80).opacity(1 - phase) }"
            ) { call in
                let (range, block): (Interval, Value) = (try call[0].range(), try call[1].block())
                guard !range.isOfAngles else { throw call[0].mustBe("a range of times") }
                guard let local = call.readClock().during(from: range.low, to: range.high, includesEnd: range.isClosed)
                else { return .nothing }
                return try call.run(block, under: local, setsDuration: true)
            },
            Builtin(
                .function, "sequence(segments)", "Plays segments one after another. The last one holds its end.",
                example:
                    "sequence {\n    segment(1s) { circle(radius: 60 * phase) }\n    segment(2s) { morph(circle(radius: 60), star(radius: 80), phase) }\n}"
            ) { call in
                let segments: [Segment] = try call.gather(0, of: "segment(seconds) { … }", \.segment)
                guard let (index, local) = call.readClock().segment(among: segments.map(\.duration)) else {
                    return .nothing
                }
                return try call.run(segments[index].block, under: local, setsDuration: true)
            },
            Builtin(
                .function, "segment(seconds|duration, content)",
                "One part of a `sequence`, with its own `t`, `duration` and `phase`.",
                example: #"sequence { segment(1s) { text("ready") }; segment(1s) { text("go") } }"#
            ) { call in
                try call.arena.value(
                    .segment, Segment(duration: call[0].seconds(), block: call[1].block(), span: call.span))
            },
        ]
    }
}

extension Call {
    fileprivate func run(_ block: Value, under clock: Clock, setsDuration: Bool = false) throws -> Value {
        guard clock.time.isFinite, clock.duration.isFinite else { throw Problems.notFinite }
        let outer: (Clock, Bool) = (stage.clock, stage.hasLocalDuration)
        (stage.clock, stage.hasLocalDuration) = (clock, setsDuration || stage.hasLocalDuration)
        defer { (stage.clock, stage.hasLocalDuration) = outer }
        return try run(block)
    }

    /// The keys or the segments that the block at `index` makes.
    func gather<Item>(_ index: Int, of form: String, _ read: (Value) -> Item?) throws -> [Item] {
        var items: [Item] = []
        try machine.forEachItem(in: self[index].value.kind == .list ? self[index].value : gather(self[index].block())) {
            (value: Value) in
            guard let item = read(value) else {
                throw Fault(
                    "this block may hold only \(form), but it gives \(value.brief)",
                    at: LibraryHost.origin(of: value) ?? self[index].span)
            }
            try arena.charge(2 * MemoryLayout<Item>.stride)
            items.append(item)
        }
        return items
    }
}
