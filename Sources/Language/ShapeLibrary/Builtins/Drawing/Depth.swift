import ShapeInterpreter
import ShapeLayout
import ShapeSyntax
import ShapeSystem

extension Library {
    static var rotate3D: Builtin {
        Builtin(
            .modifier, "rotate3D",
            "Turns a graphic out of the plane, as CSS's `rotate3d` does. The eye is max(width, height) / `perspective` in front of the anchor, and 0 gives no perspective.",
            example: "rectangle(160, 100, corner: 12).fill(indigo).rotate3D(50deg)"
        ) { parameters in
            let content = parameters.addReceiver(.content)
            let angle = parameters.add("angle", .direction)
            let axis = parameters.add("axis", AxisKind(), default: ".y")
            let anchor = parameters.add("anchor", .anchor, default: ".center")
            let perspective = parameters.add("perspective", .number(in: 0...1_000, "from 0 to 1,000"), default: "1")
            return { call in
                let turn: Turn = try Turn(
                    radians: call[angle], axis: call[axis], anchor: call[anchor], perspective: call[perspective])
                return try call.modify(content, .turn(Stored(turn, in: call.arena)))
            }
        }
    }
}

private enum Axis: String, Choice {
    case x, y, z

    static let symbols: SymbolTable<Axis> = SymbolTable()
}

/// Gives a vector of length 1.
private struct AxisKind: ParameterKind {
    var type: ParameterType { Axis.symbols.type.or(ParameterType("a list of three numbers")) }

    func read(_ argument: Argument, in call: Call) throws -> SIMD3<Double> {
        guard argument.value.kind == .list else {
            let axis: Axis = try Axis.symbols.read(argument, or: ["a list of three numbers"])
            return SIMD3(axis == .x ? 1 : 0, axis == .y ? 1 : 0, axis == .z ? 1 : 0)
        }
        let given: SIMD3<Double> = SIMD3(try argument.numbers(count: 3))
        guard given != .zero else {
            throw Fault("the axis must be a direction, and not three zeros", at: argument.span)
        }
        let scaled: SIMD3<Double> = given / max(given.max(), -given.min())
        return scaled / (scaled.x * scaled.x + scaled.y * scaled.y + scaled.z * scaled.z).squareRoot()
    }
}
