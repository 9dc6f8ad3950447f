import ShapeInterpreter
import ShapeSyntax

struct Key: BitwiseCopyable {
    let value: Value
    let time: Double
    /// Nil, or something that `Easing` reads.
    let curve: Value
    let duration: Double?
    let span: Span

    func easing(reportedAt argument: Argument) throws -> Easing? {
        curve.kind == .nothing ? nil : try Easing(argument.part(curve))
    }
}

extension Value {
    var key: Key? { payload(.key, as: Key.self)?.pointee }
}

extension ParameterKind where Self == KeysKind {
    static var keys: Self { Self() }
}

/// One or more keys, in order, whose values can be blended.
struct KeysKind: ParameterKind {
    var type: ParameterType { ParameterType("a block that makes keys", "a list of keys") }

    func read(_ argument: Argument, in call: Call) throws -> [Key] {
        let keys: [Key] = try call.gather(argument, of: "key(value, at: time)", \.key)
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
