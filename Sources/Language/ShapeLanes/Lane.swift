internal import CLaneKernels

/// One number for each pixel. True is 1 and false is 0. Where it is not finite, the pixel is left to the interpreter.
package struct Lane {
    package let graph: LaneGraph
    package let id: Int32

    /// Nil unless it is the same for every pixel.
    package var constant: Double? { graph.nodes[Int(id)].constant }

    package static func + (a: Lane, b: Lane) -> Lane { a.graph.apply(.add, a, b) }
    package static func - (a: Lane, b: Lane) -> Lane { a.graph.apply(.subtract, a, b) }
    package static func * (a: Lane, b: Lane) -> Lane {
        b.constant == 1 ? a : a.constant == 1 ? b : a.graph.apply(.multiply, a, b)
    }
    package static func / (a: Lane, b: Lane) -> Lane { b.constant == 1 ? a : a.graph.apply(.divide, a, b) }
    package static func + (a: Lane, b: Double) -> Lane { a + a.graph.constant(b) }
    package static func - (a: Lane, b: Double) -> Lane { a - a.graph.constant(b) }
    package static func * (a: Lane, b: Double) -> Lane { a * a.graph.constant(b) }
    package static func / (a: Lane, b: Double) -> Lane { a / a.graph.constant(b) }
    package static func - (a: Double, b: Lane) -> Lane { b.graph.constant(a) - b }
    package static prefix func - (a: Lane) -> Lane { a * -1 }

    package var magnitude: Lane { graph.apply(.magnitude, self) }
    package var floor: Lane { graph.apply(.floor, self) }
    package var squareRoot: Lane { graph.apply(.squareRoot, self) }
    /// Of a number well above 0.
    package var cubeRoot: Lane { graph.apply(.cubeRoot, self) }
    package var sine: Lane { graph.apply(.sine, self) }
    package var cosine: Lane { graph.apply(.cosine, self) }
    /// To 0...1.
    package var clamped: Lane { graph.apply(.clamp, self) }

    /// This, where the two are equal.
    package func least(_ other: Lane) -> Lane { graph.apply(.least, self, other) }
    package func most(_ other: Lane) -> Lane { graph.apply(.most, self, other) }

    package func isBelow(_ other: Lane) -> Lane { graph.apply(.less, self, other) }
    package func isAbove(_ number: Double) -> Lane { graph.constant(number).isBelow(self) }
    package func equals(_ other: Lane) -> Lane { graph.apply(.equal, self, other) }
    package func equals(_ number: Double) -> Lane { equals(graph.constant(number)) }

    package var not: Lane { 1 - self }
    /// The other counts only where this holds.
    package func and(_ other: Lane) -> Lane { select(other, graph.constant(0)) }

    /// Of a condition: `yes` where it holds.
    package func select(_ yes: Lane, _ no: Lane) -> Lane {
        if let constant, constant.isFinite { return constant != 0 ? yes : no }
        return graph.apply(.select, self, yes, no)
    }

    /// This, but pixels for which the condition fails are left to the interpreter.
    package func provided(_ condition: Lane) -> Lane { condition.select(self, graph.constant(.nan)) }

    /// With this as x.
    package func noise(_ y: Lane, _ z: Lane, hash: UInt64) -> Lane { graph.apply(.noise, self, y, z, hash: hash) }
}
