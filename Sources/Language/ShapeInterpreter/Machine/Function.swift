import ShapeSyntax
import ShapeSystem

/// A function's code. It is filled in after calls to it are resolved, which is what allows recursion.
struct Function: BitwiseCopyable {
    var body: Operand
    var slotCount: Int = 0
    var captureCount: Int = 0
    /// The steps that a call costs: one, and more for a long body.
    var cost: Int = 1
    let parameterCount: Int
    let signature: Kept<Signature>
}

/// A function and the outer values that it captured, which follow it in memory.
struct Closure {
    let function: UnsafeMutablePointer<Function>
}

extension Value {
    var function: UnsafeMutablePointer<Function> { address.assumingMemoryBound(to: Closure.self).pointee.function }

    var captures: UnsafeMutablePointer<Value> {
        (address + MemoryLayout<Closure>.size).assumingMemoryBound(to: Value.self)
    }

    /// Of a function of the script, or of a built-in.
    var signature: Signature { builtin?.signature ?? function.pointee.signature.object }

    var namedParameterCount: Int { signature.parameters.count }

    /// Whether it is a function that cannot be called with no arguments.
    package var needsArguments: Bool { isFunction && signature.parameters.contains { !$0.isOptional } }

    /// How many parameters a function of the script names.
    package var parameterCount: Int? { kind == .closure ? function.pointee.parameterCount : nil }
}

extension Arena {
    /// The caller fills in the captures.
    func closure(_ function: UnsafeMutablePointer<Function>, captureCount: Int) throws -> Value {
        let block: UnsafeMutableRawPointer = try allocate(
            bytes: MemoryLayout<Closure>.size + captureCount * MemoryLayout<Value>.stride)
        block.initializeMemory(as: Closure.self, to: Closure(function: function))
        return Value(.closure, address: block)
    }
}
