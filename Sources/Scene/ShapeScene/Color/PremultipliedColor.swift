import ShapeGeometry

/// A colour in a mixing space, times its alpha. Weighted sums of these are what mixing means.
package struct PremultipliedColor: Hashable, Sendable {
    /// Red, green and blue, or Oklab's L, a and b; then alpha.
    package var components: SIMD4<Double>

    package init(components: SIMD4<Double> = .zero) { self.components = components }

    package init(_ color: Color, in space: ColorSpace) {
        let straight: SIMD3<Double> =
            space == .oklab ? Oklab.coordinates(of: color) : SIMD3(color.red, color.green, color.blue)
        components = SIMD4(straight * color.alpha, color.alpha)
    }

    /// Clamps what lies outside sRGB.
    package func color(in space: ColorSpace) -> Color {
        guard components.w > 0 else { return .clear }
        let straight: SIMD3<Double> = SIMD3(components.x, components.y, components.z) / components.w
        if space == .oklab { return Color(linear: Oklab.linearLight(of: straight), alpha: components.w) }
        return Color(red: straight.x, green: straight.y, blue: straight.z, alpha: components.w)
    }

    package static func + (a: Self, b: Self) -> Self { Self(components: a.components + b.components) }
    package static func - (a: Self, b: Self) -> Self { Self(components: a.components - b.components) }
    package static func * (a: Self, factor: Double) -> Self { Self(components: a.components * factor) }
}

extension Color {
    /// `progress` may overshoot 0...1.
    package func mix(_ other: Color, by progress: Double, space: ColorSpace = .oklab) -> Color {
        if progress == 0 || self == other { return self }
        if progress == 1 { return other }
        let start: PremultipliedColor = PremultipliedColor(self, in: space)
        return (start + (PremultipliedColor(other, in: space) - start) * progress).color(in: space)
    }

    /// A gradient's colour. Where stops share a location, the last of them holds there.
    package init(at location: Double, in stops: ArraySlice<GradientStop>, space: ColorSpace) {
        var next: Int = stops.startIndex
        var end: Int = stops.endIndex
        while next < end {
            let middle: Int = (next + end) / 2
            if stops[middle].location <= location { next = middle + 1 } else { end = middle }
        }
        guard next > stops.startIndex, next < stops.endIndex else {
            self = (next == stops.startIndex ? stops.first : stops.last)?.color ?? .clear
            return
        }
        let before: GradientStop = stops[next - 1]
        let progress: Double = (location - before.location) / (stops[next].location - before.location)
        self = before.color.mix(stops[next].color, by: progress, space: space)
    }
}
