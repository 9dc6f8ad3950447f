import ShapeScene

extension [GradientStop] {
    /// SVG mixes a colour and its opacity apart, and a scene mixes them premultiplied. Stops in between make up for that.
    var mixedStraight: [GradientStop] {
        prefix(1)
            + zip(self, dropFirst()).flatMap { (from: GradientStop, to: GradientStop) -> [GradientStop] in
                let (a, b): (Color, Color) = (from.color, to.color)
                guard a.alpha != b.alpha, from.location < to.location,
                    (a.red, a.green, a.blue) != (b.red, b.green, b.blue)
                else { return [to] }
                return (1..<8).map { from.mixed(with: to, by: Double($0) / 8) } + [to]
            }
    }

    /// One copy for each whole step of the span, all squeezed into 0...1.
    func repeated(over span: ClosedRange<Double>, reflects: Bool) -> [GradientStop] {
        let whole: [GradientStop] =
            [GradientStop(color: self[0].color, location: 0)] + self + [
                GradientStop(color: self[count - 1].color, location: 1)
            ]
        let mirrored: [GradientStop] = whole.reversed().map { GradientStop(color: $0.color, location: 1 - $0.location) }
        let turns: Int = Int(span.upperBound - span.lowerBound)
        return (0..<turns).flatMap { (turn: Int) in
            (reflects && (Int(span.lowerBound) + turn) % 2 != 0 ? mirrored : whole).map {
                GradientStop(color: $0.color, location: (Double(turn) + $0.location) / Double(turns))
            }
        }
    }

    /// For 0...1 standing for another span. Stops that fall before its start gather there.
    func remapped(from old: ClosedRange<Double>, to new: ClosedRange<Double>) -> [GradientStop] {
        var stops: [GradientStop] = map { (stop: GradientStop) in
            let place: Double = old.lowerBound + stop.location * (old.upperBound - old.lowerBound)
            return GradientStop(
                color: stop.color, location: (place - new.lowerBound) / (new.upperBound - new.lowerBound))
        }
        if let last = stops.lastIndex(where: { $0.location < 0 }), last + 1 < stops.count {
            stops[last] = stops[last].mixed(
                with: stops[last + 1], by: stops[last].location / (stops[last].location - stops[last + 1].location))
            stops.removeFirst(last)
        }
        return stops.map { GradientStop(color: $0.color, location: Color.clamped($0.location)) }
    }
}

extension GradientStop {
    fileprivate func mixed(with other: GradientStop, by share: Double) -> GradientStop {
        func mix(_ part: (GradientStop) -> Double) -> Double { part(self) + (part(other) - part(self)) * share }
        return GradientStop(
            color: Color(
                red: mix(\.color.red), green: mix(\.color.green), blue: mix(\.color.blue), alpha: mix(\.color.alpha)),
            location: mix(\.location))
    }
}
