import ShapeGeometry

/// SVG's colour matrix, on straight sRGB values. What is clear stays clear.
package struct ColorMatrix: Hashable, Sendable {
    package static let identity: ColorMatrix = ColorMatrix(slope: 1, intercept: 0)

    /// Rows for red, green, blue and alpha, each with the factors of those four and a constant.
    package private(set) var numbers: [Double]

    package init(numbers: [Double]) {
        precondition(numbers.count == 20)
        // Far past these a channel is only ever 0 or 1, and single precision still holds them.
        self.numbers = numbers.map { min(max($0, -1e6), 1e6) }
    }

    /// The same straight line for red, green and blue.
    package init(slope: Double, intercept: Double) {
        self.init(rows: [SIMD3(slope, 0, 0), SIMD3(0, slope, 0), SIMD3(0, 0, slope)], constant: intercept)
    }

    /// CSS's `saturate` has slightly other weights than its `grayscale`.
    package init(saturation: Double, weights: SIMD3<Double> = SIMD3(0.213, 0.715, 0.072)) {
        self.init(rows: ColorMatrix.units.map { weights + ($0 - weights) * saturation })
    }

    package init(hueRotation radians: Double) {
        let turn: Point = Point.polar(1, radians)
        let weights: SIMD3<Double> = SIMD3(0.213, 0.715, 0.072)
        let sideways: [SIMD3<Double>] = [
            SIMD3(-0.213, -0.715, 0.928), SIMD3(0.143, 0.140, -0.283), SIMD3(-0.787, 0.715, 0.072),
        ]
        self.init(
            rows: zip(ColorMatrix.units, sideways).map { (unit: SIMD3<Double>, side: SIMD3<Double>) in
                let along: SIMD3<Double> = (unit - weights) * turn.x
                return weights + along + side * turn.y
            })
    }

    /// All in one colour, with the alpha that it had times the colour's.
    package init(tint: Color) {
        self.init(numbers: [
            0, 0, 0, 0, tint.red, 0, 0, 0, 0, tint.green, 0, 0, 0, 0, tint.blue, 0, 0, 0, tint.alpha, 0,
        ])
    }

    private init(rows: [SIMD3<Double>], constant: Double = 0) {
        self.init(numbers: rows.flatMap { [$0.x, $0.y, $0.z, 0, constant] } + [0, 0, 0, 1, 0])
    }

    private static var units: [SIMD3<Double>] { [SIMD3(1, 0, 0), SIMD3(0, 1, 0), SIMD3(0, 0, 1)] }

    /// Whether alpha stays as it is, and has no say in the colour. Then it does not matter if an edge is smoothed before or after.
    package var leavesAlphaAlone: Bool {
        numbers[15...] == [0, 0, 0, 1, 0] && numbers[3] == 0 && numbers[8] == 0 && numbers[13] == 0
    }

    /// The channels before they are clamped.
    package func channels(for color: Color) -> [Double] {
        stride(from: 0, to: 20, by: 5).map { (row: Int) -> Double in
            let mixed: Double =
                numbers[row] * color.red + numbers[row + 1] * color.green + numbers[row + 2] * color.blue
            return mixed + numbers[row + 3] * color.alpha + numbers[row + 4]
        }
    }

    package func apply(_ color: Color) -> Color {
        let result: [Double] = channels(for: color)
        return Color(red: result[0], green: result[1], blue: result[2], alpha: result[3])
    }
}

package enum ColorFilter: Hashable, Sendable {
    case matrix(ColorMatrix)
    /// Opaque where alpha passes the level, and clear elsewhere. `sigma` is that of the blur beneath, or infinite.
    case threshold(level: Double, sigma: Double)

    /// Alpha has 256 levels, so a steeper rise would leave too few for a smooth edge.
    private static let steepestRise: Double = 48

    package func matrix(pixelsPerUnit: Double) -> ColorMatrix {
        switch self {
        case .matrix(let matrix): return matrix
        case .threshold(let level, let sigma):
            // A blurred edge rises by 1 / (σ √2π) a pixel, so this makes the new one about a pixel wide.
            let rise: Double = min(max(sigma * pixelsPerUnit * 2.5, 2), ColorFilter.steepestRise)
            // The whole rise stays within 0...1, so that what is solid stays so.
            let start: Double = min(max(level * rise - 0.5, 0), rise - 1)
            return ColorMatrix(numbers: ColorMatrix.identity.numbers.prefix(18) + [rise, -start])
        }
    }
}
