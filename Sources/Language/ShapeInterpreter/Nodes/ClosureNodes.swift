import ShapeSyntax
import ShapeSystem

final class ClosureNode: Node {
    private let function: UnsafeMutablePointer<Function>
    private let captures: ArenaArray<Operand>
    private let span: Span

    init(_ function: UnsafeMutablePointer<Function>, captures: ArenaArray<Operand>, at span: Span) {
        self.function = function
        self.captures = captures
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let closure: Value = try frame.machine.at(span) {
            try frame.machine.arena.closure(function, captureCount: captures.count)
        }
        for index in captures.indices { closure.captures[index] = try captures[index].evaluate(frame) }
        return closure
    }
}

/// Makes the closures of a block's functions before its first statement, so that they can call each other.
final class HoistNode: Node {
    private let functions: ArenaArray<Hoisted>
    private let span: Span

    struct Hoisted: BitwiseCopyable {
        let function: UnsafeMutablePointer<Function>
        let slot: Int
        let captures: ArenaArray<Operand>
    }

    init(_ functions: ArenaArray<Hoisted>, at span: Span) {
        self.functions = functions
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        for hoisted in functions {
            frame.slots[hoisted.slot] = try frame.machine.at(span) {
                try frame.machine.arena.closure(hoisted.function, captureCount: hoisted.captures.count)
            }
        }
        for hoisted in functions {
            for index in hoisted.captures.indices {
                frame.slots[hoisted.slot].captures[index] = try hoisted.captures[index].evaluate(frame)
            }
        }
        return .nothing
    }
}

/// Hands a constant that has just been set to a function that was made before it.
final class PatchNode: Node {
    private let closure: Int
    private let capture: Int
    private let source: Int

    init(closure: Int, capture: Int, source: Int) {
        self.closure = closure
        self.capture = capture
        self.source = source
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        frame.slots[closure].captures[capture] = frame.slots[source]
        return .nothing
    }
}
