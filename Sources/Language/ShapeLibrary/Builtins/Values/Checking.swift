import ShapeInterpreter
import ShapeSyntax

extension Library {
    static var checking: [Builtin] {
        [
            Builtin(
                .function, "print", "Writes values to standard error, once for each frame that runs it.",
                example: #"print("radius", 40)"#
            ) { parameters in
                let values = parameters.addVariadic("values", "any values")
                return { call in
                    call.machine.noteVariation()
                    let line: String = try call[values].map { try call.machine.text(of: $0) }.joined(separator: " ")
                    let lineCount: Int = 1 + line.utf8.count { $0 == UInt8(ascii: "\n") }
                    try call.machine.spend(lineCount * Cost.printedLine + line.utf8.count * Cost.printedByte)
                    call.stage.printed += line + "\n"
                    return .nothing
                }
            },
            Builtin(
                .function, "assert",
                "Stops with an error unless the condition is true. A block for the message runs only then.",
                example: #"assert(canvas.width > 100, "too narrow")"#
            ) { parameters in
                let condition = parameters.add("condition", .boolean)
                let message = parameters.addTrailing("message", .any.optional)
                return { call in
                    guard try !call[condition] else { return .nothing }
                    let words: Value? = try call[message].map { $0.isFunction ? try call.run($0) : $0 }
                    let detail: String = try words.map { ": \(try call.machine.text(of: $0).abridged)" } ?? ""
                    throw Fault("assertion failed\(detail)", at: call.argument(condition).span)
                }
            },
        ]
    }
}
