// Angles are in radians from 3 o'clock, clockwise on screen. Quarter turns are exact.

extension Point {
    @inlinable package static func polar(_ radius: Double, _ radians: Double) -> Point {
        let turn: (sin: Double, cos: Double) = PortableMath.sincos(turning: radians)
        return Point(radius * turn.cos, radius * turn.sin)
    }

    package var angle: Double { PortableMath.atan2(y, x) }
}

extension Transform {
    @inlinable package static func rotation(_ radians: Double) -> Transform {
        let turn: (sin: Double, cos: Double) = PortableMath.sincos(turning: radians)
        return Transform(turn.cos, turn.sin, 0 - turn.sin, turn.cos, 0, 0)
    }
}
