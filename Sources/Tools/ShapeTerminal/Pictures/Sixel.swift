import ShapeScene

/// DEC's format: bands of six rows, each painted once for every colour that is in it.
enum Sixel {
    static func encode(_ picture: Picture) -> [UInt8] {
        let width: Int = picture.width
        let palette: MedianCut = MedianCut(picture)
        var bytes: [UInt8] = Array("\u{1B}P0;1q\"1;1;\(width);\(picture.height)".utf8)
        for (index, color) in palette.colors.enumerated() {
            let percent: SIMD3<Float> = color / 2.55 + 0.5
            bytes += "#\(index);2;\(Int(percent.x));\(Int(percent.y));\(Int(percent.z))".utf8
        }
        // For each colour, the columns of the band that hold it, from left to right.
        var columns: [[(x: Int32, bits: UInt8)]] = Array(repeating: [], count: palette.colors.count)
        for top in stride(from: 0, to: picture.height, by: 6) {
            if top > 0 { bytes.append(UInt8(ascii: "-")) }
            let rows: Int = min(6, picture.height - top)
            for x in 0..<width {
                var left: UInt8 = 1 << rows - 1
                while left != 0 {
                    let color: UInt8 = palette.indexes[(top + left.trailingZeroBitCount) * width + x]
                    var bits: UInt8 = 0
                    for row in 0..<rows where palette.indexes[(top + row) * width + x] == color { bits |= 1 << row }
                    columns[Int(color)].append((Int32(x), bits))
                    left &= ~bits
                }
            }
            for color in columns.indices where !columns[color].isEmpty {
                bytes.append(UInt8(ascii: "#"))
                append(number: color, to: &bytes)
                append(columns[color], to: &bytes)
                bytes.append(UInt8(ascii: "$"))
                columns[color].removeAll(keepingCapacity: true)
            }
        }
        return bytes + "\u{1B}\\".utf8
    }

    private static func append(_ columns: [(x: Int32, bits: UInt8)], to bytes: inout [UInt8]) {
        var run: (bits: UInt8, start: Int32, end: Int32) = (0, 0, 0)
        for (x, bits) in columns {
            if x != run.end || bits != run.bits {
                append(run.bits, count: Int(run.end - run.start), to: &bytes)
                append(0, count: Int(x - run.end), to: &bytes)
                run.bits = bits
                run.start = x
            }
            run.end = x + 1
        }
        append(run.bits, count: Int(run.end - run.start), to: &bytes)
    }

    private static func append(_ bits: UInt8, count: Int, to bytes: inout [UInt8]) {
        if count > 3 {
            bytes.append(UInt8(ascii: "!"))
            append(number: count, to: &bytes)
        }
        for _ in 0..<(count > 3 ? 1 : count) { bytes.append(63 + bits) }
    }

    private static func append(number: Int, to bytes: inout [UInt8]) {
        if number >= 10 { append(number: number / 10, to: &bytes) }
        bytes.append(UInt8(48 + number % 10))
    }
}
