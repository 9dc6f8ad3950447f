import ShapeInterpreter
import ShapeMotion
import ShapeSyntax

extension Library {
    static var simulate: Builtin {
        Builtin(
            .function, "simulate",
            "A state that a block moves on, `rate` times a second. The block is given the state and the number of the step, and gives the next state. The default rate is the scene's fps.",
            example:
                "let ball = simulate([y: 60, v: 0]) { b in\n    b.y > 450 && b.v > 0 ? [y: b.y, v: -0.8 * b.v] : [y: b.y + b.v, v: b.v + 1]\n}\ncircle(radius: 20).position(256, ball.y)"
        ) { parameters in
            let start = parameters.add(
                "start",
                .dependent("numbers, angles, points, colours, strings, booleans, symbols, or lists and records of them")
            )
            let rate = parameters.add("rate", .positive.optional)
            let next = parameters.addTrailing("next", .block)
            return { call in
                guard !call.machine.isAlone else {
                    throw Fault(
                        "a simulation cannot run inside another, or inside 'pixels'",
                        hint: "put both states into one, as a record; for 'pixels', name the state with 'let' before it"
                    )
                }
                _ = try call[next]
                let fps: Double = try call.settings(for: "simulate").fps
                let simulation: Simulation = Simulation(
                    call: call, start: call.argument(start), block: call.argument(next), rate: try call[rate] ?? fps)
                return try simulation.value(
                    at: (simulation.rate <= fps ? call.readFrameClock() : call.readClock()).time)
            }
        }
    }
}
