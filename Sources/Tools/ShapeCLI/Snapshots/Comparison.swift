import ShapeScene

/// How far a channel may be off, in 8-bit levels.
struct Tolerance: Equatable {
    let flat: Int
    let edge: Int
    /// For a few lone pixels by an edge. Release 1.0.0 counted a stroke twice where it overlaps itself at a join.
    var speck: Int = 0

    static let usual: Tolerance = Tolerance(flat: 1, edge: 24, speck: 64)
    static let exact: Tolerance = Tolerance(flat: 0, edge: 0)
}

/// Two pictures of one size, pixel by pixel.
struct Comparison {
    /// A pixel is on an edge if a neighbour in the expected picture differs from it by more than this.
    private static let edgeContrast: Int = 8
    private static let edgePixelsPerSpeck: Int = 200

    private(set) var wrongPixels: Int = 0
    private(set) var largestError: Int = 0
    private let expected: Picture
    private let actual: Picture
    private let tolerance: Tolerance

    init(expected: Picture, actual: Picture, tolerance: Tolerance) {
        self.expected = expected
        self.actual = actual
        self.tolerance = tolerance
        guard expected != actual else { return }
        for pixel in 0..<expected.width * expected.height {
            guard let error = excess(at: pixel) else { continue }
            wrongPixels += 1
            largestError = max(largestError, error)
        }
        if wrongPixels > 0, hasOnlySpecks { (wrongPixels, largestError) = (0, 0) }
    }

    /// The wrong pixels in red, over a pale copy of the expected picture.
    var difference: Picture {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(expected.bytes.count)
        for pixel in 0..<expected.width * expected.height {
            let color: SIMD4<Int> = expected.premultiplied(pixel)
            let pale: UInt8 = UInt8(255 - (color.w - (color.x + color.y + color.z) / 3) / 5)
            bytes += excess(at: pixel) == nil ? [pale, pale, pale, 255] : [255, 0, 0, 255]
        }
        return Picture(width: expected.width, height: expected.height, bytes: bytes)
    }

    /// The pixel's error, if that is past what it is allowed.
    private func excess(at pixel: Int) -> Int? {
        let a: SIMD4<Int> = expected.straight(pixel)
        let b: SIMD4<Int> = actual.straight(pixel)
        guard a != b else { return nil }
        if tolerance == .exact { return Comparison.distance(a, b) }
        // The colour of a nearly transparent pixel hardly shows, and is mostly rounding.
        let error: Int = Comparison.distance(expected.premultiplied(pixel), actual.premultiplied(pixel))
        return error > tolerance.edge || (error > tolerance.flat && !isOnEdge(pixel)) ? error : nil
    }

    /// A speck is one or two pixels, so an edge that has moved is none.
    private var hasOnlySpecks: Bool {
        let pixels: Range<Int> = 0..<expected.width * expected.height
        func isWrong(_ pixel: Int) -> Bool { excess(at: pixel) != nil }
        return largestError <= tolerance.speck
            && pixels.lazy.filter(isWrong).allSatisfy {
                count(around: $0, where: isWrong) <= 2 && count(around: $0, where: isOnEdge) > 0
            }
            && wrongPixels * Comparison.edgePixelsPerSpeck <= pixels.count(where: isOnEdge)
    }

    private func isOnEdge(_ pixel: Int) -> Bool {
        let color: SIMD4<Int> = expected.premultiplied(pixel)
        return count(around: pixel) { Comparison.distance(color, expected.premultiplied($0)) > Comparison.edgeContrast }
            > 0
    }

    /// Among the pixel and its eight neighbours.
    private func count(around pixel: Int, where holds: (Int) -> Bool) -> Int {
        let (row, column): (Int, Int) = pixel.quotientAndRemainder(dividingBy: expected.width)
        return (max(0, row - 1)...min(expected.height - 1, row + 1)).reduce(0) { (sum: Int, y: Int) in
            sum + (max(0, column - 1)...min(expected.width - 1, column + 1)).count { holds(y * expected.width + $0) }
        }
    }

    private static func distance(_ a: SIMD4<Int>, _ b: SIMD4<Int>) -> Int { max((a &- b).max(), (b &- a).max()) }
}

extension Picture {
    fileprivate func straight(_ pixel: Int) -> SIMD4<Int> {
        SIMD4(Int(bytes[4 * pixel]), Int(bytes[4 * pixel + 1]), Int(bytes[4 * pixel + 2]), Int(bytes[4 * pixel + 3]))
    }

    fileprivate func premultiplied(_ pixel: Int) -> SIMD4<Int> {
        let color: SIMD4<Int> = straight(pixel)
        return (color &* SIMD4(color.w, color.w, color.w, 255) &+ 127) / 255
    }
}
