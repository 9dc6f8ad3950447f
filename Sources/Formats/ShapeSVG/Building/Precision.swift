import ShapeGeometry

/// How large one unit of some coordinate system shows, which decides how many decimals its numbers need.
struct Precision {
    /// Viewers work in 32-bit floats and in fixed point, which fail not far beyond this many pixels.
    static let farthestPixel: Double = 20_000

    let pixelsPerUnit: Double
    let decimals: Int

    init(pixelsPerUnit: Double) {
        self.pixelsPerUnit = pixelsPerUnit
        decimals = Self.decimals(forUnit: pixelsPerUnit)
    }

    /// Enough that rounding moves a point by less than a hundredth of a pixel.
    static func decimals(forUnit pixels: Double) -> Int {
        var decimals: Int = 0
        var step: Double = pixels
        while step > 0.0201, decimals < 40 {
            step /= 10
            decimals += 1
        }
        return decimals
    }

    /// The same size as an upper limit, in units.
    var farthest: Double { Self.farthestPixel / pixelsPerUnit }

    /// For the coordinates that `transform` maps to these.
    func inside(_ transform: Transform) -> Precision {
        Precision(pixelsPerUnit: pixelsPerUnit * transform.largestScale)
    }

    func number(_ value: Double, extra: Int = 0) -> SVGValue { .number(value, decimals: decimals + extra) }

    /// Nil for the default of 0.
    func offset(_ value: Double) -> SVGValue? { value == 0 ? nil : number(value) }

    /// Nil for the identity. `extent` is how far from its own origin the content reaches.
    func transform(_ transform: Transform, extent: Double) -> SVGValue? {
        guard transform != .identity else { return nil }
        // However small the content, the narrowest scale keeps three digits, so that nothing collapses.
        let narrowest: Double = abs(transform.determinant) / transform.largestScale
        let linear: Int = Self.decimals(forUnit: max(2 * extent * pixelsPerUnit, 10 / narrowest))
        return .transform(transform, decimals: decimals, linearDecimals: linear)
    }
}

extension Rect {
    /// The largest coordinate, whatever its sign.
    var extent: Double { isNull ? 0 : max(-minX, -minY, maxX, maxY) }

    var corners: [Point] { [origin, Point(maxX, minY), Point(maxX, maxY), Point(minX, maxY)] }
}
