import ShapeGeometry
import ShapeInterpreter
import ShapeLanes
import ShapeScene

/// A call of a built-in, some of whose arguments vary from pixel to pixel. Each formula takes the same steps as its
/// built-in, so that both give the same bits. Whatever the built-in would refuse is left to it.
struct TracedCall {
    let tracer: Tracer
    let call: Call

    /// Nil for the built-ins that only pass their arguments on.
    static func result(_ tracer: Tracer, name: String, call: Call) throws -> Value? {
        guard ![".append", ".reduce", "repeating"].contains(name) else { return nil }
        let traced: TracedCall = TracedCall(tracer: tracer, call: call)
        guard let result = try traced.maths(name) ?? traced.geometry(name) ?? traced.color(name) else {
            throw Tracer.refusal
        }
        return result
    }

    var graph: LaneGraph { tracer.graph }

    func argument(_ index: Int) -> Value { call.argument(inSlot: index).value }
    func kind(_ index: Int) -> Value.Kind { tracer.kind(of: argument(index)) }
    func lanes(_ index: Int, _ kind: Value.Kind) throws -> [Lane] { try tracer.lanes(of: argument(index), as: kind) }
    func number(_ index: Int) throws -> Lane { try lanes(index, .number)[0] }

    /// A number or an angle, whichever the first argument is.
    func scalar(_ index: Int) throws -> Lane { try lanes(index, kind(0) == .angle ? .angle : .number)[0] }

    func value(_ lane: Lane, _ kind: Value.Kind = .number) throws -> Value { try tracer.value(kind, [lane]) }

    /// For a function of one or two numbers that has no kernel.
    func each(
        _ name: String, _ inputs: Lane..., steps: Int = 8, _ function: @escaping @Sendable (Double, Double) -> Double
    ) -> Lane {
        graph.call(name, inputs, steps: steps) { SIMD4(repeating: function($0.x, $0.y)) }[0]
    }

    /// The x and the y of the point at distance 1.
    func direction(degrees: Lane) -> [Lane] {
        let parts: [Lane] = graph.call("direction", [degrees], steps: 8) { (given: SIMD4<Double>) in
            let unit: Point = Point.polar(1, Double(degrees: given.x))
            return SIMD4(unit.x, unit.y, 0, 0)
        }
        return [parts[0], parts[1]]
    }

    func angle(y: Lane, x: Lane) throws -> Value {
        try value(each("atan2", y, x, steps: 16) { PortableMath.atan2($0, $1) } / .pi * 180, .angle)
    }

    func length(_ point: [Lane]) -> Lane { (point[0] * point[0] + point[1] * point[1]).squareRoot }
}
