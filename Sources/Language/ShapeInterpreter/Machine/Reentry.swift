import ShapeSyntax
import ShapeSystem

/// A way back into the script, for code that it has called. Blocks run above all the calls in progress, so those are
/// left as they were. It is valid only as long as the call that gave it.
package struct Reentry {
    package let machine: Machine
    /// The first slot that no call in progress holds.
    let top: UnsafeMutablePointer<Value>

    /// Runs a block for what it collects: one value, a list of them, or nil.
    package func gather(_ block: Value, _ argument: Value, at span: Span) throws -> Value {
        try machine.callBlock(block, argument, .unset, count: 1, above: top, at: span, asList: true)
    }

    /// The quick way to run a block with two arguments.
    package func run(_ block: Value, _ first: Value, _ second: Value, at span: Span) throws -> Value {
        try machine.callBlock(block, first, second, count: 2, above: top, at: span, asList: false)
    }

    /// Runs a block as a function. It may name fewer parameters than there are arguments.
    package func run(_ block: Value, _ arguments: [Value], at span: Span) throws -> Value {
        let passed: [Value] = Array(arguments.prefix(block.namedParameterCount))
        guard top + 1 + passed.count <= machine.state.lastSlot else { throw machine.tooDeep() }
        for (index, value) in passed.enumerated() { top[1 + index] = value }
        return try machine.call(
            block, slots: top + 1, arguments: passed.map { _ in ArgumentShape(span: span) }, at: span)
    }
}

extension Call {
    package var reentry: Reentry { Reentry(machine: machine, top: slots + count) }
}
