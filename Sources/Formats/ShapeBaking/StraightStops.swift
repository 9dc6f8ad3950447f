import ShapeScene

/// Stops that look like a gradient of ours when a viewer mixes them as SVG, PDF and Lottie say: in sRGB, and not premultiplied.
package struct StraightStops {
    private static let tolerance: Double = 0.8 / 255

    package private(set) var stops: [GradientStop] = []
    private let space: ColorSpace

    /// Two or more.
    package static func of(_ gradient: Gradient, in scene: Scene) -> [GradientStop] {
        let stops: [GradientStop] = StraightStops(scene.stops[gradient.stops], in: gradient.space).stops
        return stops.count > 1
            ? stops : [0, 1].map { GradientStop(color: scene.stops[gradient.stops.lowerBound].color, location: $0) }
    }

    /// The result's locations 0 to 1 stand for `span` of the original.
    package init(
        _ original: ArraySlice<GradientStop>, in space: ColorSpace, over span: (from: Double, to: Double) = (0, 1)
    ) {
        self.space = space
        var keys: [GradientStop] = [
            GradientStop(color: Color(at: span.from.nextDown, in: original, space: space), location: 0)
        ]
        for stop in original where stop.location >= span.from && stop.location <= span.to && span.from < span.to {
            keys.append(GradientStop(color: stop.color, location: (stop.location - span.from) / (span.to - span.from)))
        }
        keys.append(GradientStop(color: Color(at: span.to, in: original, space: space), location: 1))
        for (first, second) in zip(keys, keys.dropFirst()) where first != second {
            // A clear stop has no colour of its own, so on each side it takes its neighbour's.
            let start: GradientStop = first.color.alpha > 0 ? first : first.tinted(second.color)
            let end: GradientStop = second.color.alpha > 0 ? second : second.tinted(first.color)
            if stops.last != start { stops.append(start) }
            divide(start, end, depth: start.location < end.location ? 7 : 0)
        }
    }

    private mutating func divide(_ start: GradientStop, _ end: GradientStop, depth: Int) {
        guard depth > 0, [0.5, 0.2, 0.8].contains(where: { error(start.color, end.color, at: $0) > Self.tolerance })
        else { return stops.append(end) }
        let middle: GradientStop = GradientStop(
            color: start.color.mix(end.color, by: 0.5, space: space), location: (start.location + end.location) / 2)
        divide(start, middle, depth: depth - 1)
        divide(middle, end, depth: depth - 1)
    }

    private func error(_ a: Color, _ b: Color, at progress: Double) -> Double {
        let straight: Color = Color(
            red: a.red + (b.red - a.red) * progress, green: a.green + (b.green - a.green) * progress,
            blue: a.blue + (b.blue - a.blue) * progress, alpha: a.alpha + (b.alpha - a.alpha) * progress)
        return straight.distance(to: a.mix(b, by: progress, space: space))
    }
}

extension GradientStop {
    fileprivate func tinted(_ tint: Color) -> GradientStop { GradientStop(color: tint.opacity(0), location: location) }
}

extension Color {
    /// The largest difference in a premultiplied channel.
    package func distance(to other: Color) -> Double {
        let gap: SIMD4<Double> = (PremultipliedColor(self, in: .srgb) - PremultipliedColor(other, in: .srgb)).components
        return max(abs(gap.x), abs(gap.y), abs(gap.z), abs(gap.w))
    }
}
