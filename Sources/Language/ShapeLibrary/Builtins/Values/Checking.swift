import ShapeInterpreter
import ShapeSyntax

extension Library {
    static var checking: [Builtin] {
        [
            Builtin(
                .function, "print(values...)", "Writes values to standard error, once for each frame that runs it.",
                example: #"print("radius", 40)"#
            ) { call in
                call.machine.noteVariation()
                let line: String = try (0..<call.count).map { try call.machine.text(of: call[$0].value) }.joined(
                    separator: " ")
                try call.machine.spend(100 * (1 + line.utf8.count { $0 == 10 }) + 2 * line.utf8.count)
                call.stage.printed += line + "\n"
                return .nothing
            },
            Builtin(
                .function, "assert(condition, message?)", "Stops with an error unless the condition is true.",
                example: #"assert(canvas.width > 100, "too narrow")"#
            ) { call in
                guard try !call[0].boolean() else { return .nothing }
                let detail: String = call[1].isNil ? "" : ": \(try call.machine.text(of: call[1].value).abridged)"
                throw Fault("assertion failed\(detail)", at: call[0].span)
            },
        ]
    }
}
