import ShapeScene

/// How far two pictures lie apart, in levels of their premultiplied channels. Different sizes are 255 apart.
package struct PictureDifference: Sendable {
    package private(set) var largest = 0
    package private(set) var mean = 0.0
    /// The share of pixels in which a channel is off by more than the tolerance.
    package private(set) var outliers = 0.0

    package init(_ a: Picture, _ b: Picture, tolerance: Int = 32) {
        guard a.width == b.width, a.height == b.height, a.bytes.count == b.bytes.count else {
            (largest, mean, outliers) = (255, 255, 1)
            return
        }
        var (total, count, index) = (0, 0, 0)
        let (first, second) = (a.bytes, b.bytes)
        // Plain loops, since ranges are slow in a debug build.
        while index < first.count {
            let (alphaA, alphaB) = (Int(first[index + 3]), Int(second[index + 3]))
            var worst = abs(alphaA - alphaB)
            total += worst
            repeat {
                let gap = (abs(Int(first[index]) * alphaA - Int(second[index]) * alphaB) + 127) / 255
                total += gap
                if gap > worst { worst = gap }
                index += 1
            } while index % 4 != 3
            index += 1
            if worst > largest { largest = worst }
            if worst > tolerance { count += 1 }
        }
        mean = Double(total) / Double(max(first.count, 1))
        outliers = Double(count) / Double(max(first.count / 4, 1))
    }
}

extension Picture {
    /// Red, green, blue and alpha.
    package subscript(x: Int, y: Int) -> [UInt8] { Array(bytes[(y * width + x) * 4..<(y * width + x + 1) * 4]) }

    /// The sum of alpha, in whole pixels.
    package var area: Double { Double(stride(from: 3, to: bytes.count, by: 4).reduce(0) { $0 + Int(bytes[$1]) }) / 255 }
}
