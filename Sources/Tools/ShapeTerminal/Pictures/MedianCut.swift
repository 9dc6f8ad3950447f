import ShapeScene

/// An opaque picture in at most 256 colours. It is made afresh for each frame, so speed comes before quality.
///
/// On the middle frames of the 23 examples, over white, it takes 0.64 ms with an RMS error of 0.30 levels.
/// libimagequant 2.17 at speed 10, undithered, takes 5.7 ms with an error of 0.51. Those are the means of each frame's
/// best CPU time in five runs, from pixels to indexes, on one thread of an AMD EPYC.
struct MedianCut {
    /// The pixels that agree in six bits of each channel.
    private struct Cell {
        let key: Int
        var sum: SIMD3<Float> = .zero
        var count: Float = 0
    }

    private struct Box {
        let cells: Range<Int>
        let mean: SIMD3<Float>
        /// The squared error on each axis. Roots of the counts keep a wide background from outvoting a thin line.
        let spread: SIMD3<Float>

        init(_ range: Range<Int>, of all: [Cell]) {
            var sum: SIMD3<Float> = .zero
            var weight: Float = 0
            var spread: SIMD3<Float> = .zero
            for cell in all[range] {
                sum = sum + cell.sum
                weight = weight + cell.count
            }
            cells = range
            mean = sum / weight
            for cell in all[range] {
                let gap: SIMD3<Float> = cell.sum / cell.count - mean
                spread += gap * gap * cell.count.squareRoot()
            }
            self.spread = range.count > 1 ? spread : .zero
        }
    }

    /// In levels from 0 to 255.
    let colors: [SIMD3<Float>]
    let indexes: [UInt8]

    init(_ picture: Picture) {
        var slots: [Int32] = Array(repeating: -1, count: 1 << 18)
        var cells: [Cell] = []
        MedianCut.forEachRun(in: picture) { (key: Int, color: SIMD3<Float>, run: Range<Int>) in
            if slots[key] < 0 {
                slots[key] = Int32(cells.count)
                cells.append(Cell(key: key))
            }
            cells[Int(slots[key])].sum += color * Float(run.count)
            cells[Int(slots[key])].count += Float(run.count)
        }
        let boxes: [Box] = MedianCut.split(&cells)
        for (index, box) in boxes.enumerated() {
            for cell in cells[box.cells] { slots[cell.key] = Int32(index) }
        }
        var indexes: [UInt8] = []
        indexes.reserveCapacity(picture.width * picture.height)
        MedianCut.forEachRun(in: picture) { (key: Int, _: SIMD3<Float>, run: Range<Int>) in
            indexes += repeatElement(UInt8(slots[key]), count: run.count)
        }
        colors = boxes.map(\.mean)
        self.indexes = indexes
    }

    private static func split(_ cells: inout [Cell]) -> [Box] {
        var boxes: [Box] = [Box(cells.indices, of: cells)]
        for _ in 1..<256 {
            guard let worst = boxes.indices.max(by: { boxes[$0].spread.sum() < boxes[$1].spread.sum() }),
                case let box = boxes[worst], box.cells.count > 1
            else { break }
            let axis: Int = (0..<3).max { box.spread[$0] < box.spread[$1] } ?? 0
            let pivot: Int = cells[box.cells].partition { $0.sum[axis] / $0.count > box.mean[axis] }
            let middle: Int = min(max(pivot, box.cells.lowerBound + 1), box.cells.upperBound - 1)
            boxes[worst] = Box(box.cells.lowerBound..<middle, of: cells)
            boxes.append(Box(middle..<box.cells.upperBound, of: cells))
        }
        return boxes
    }

    private static func forEachRun(in picture: Picture, _ body: (Int, SIMD3<Float>, Range<Int>) -> Void) {
        picture.bytes.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
            func pixel(_ index: Int) -> UInt32 { bytes.loadUnaligned(fromByteOffset: index * 4, as: UInt32.self) }
            var start: Int = 0
            while start < bytes.count / 4 {
                var end: Int = start + 1
                while end < bytes.count / 4, pixel(end) == pixel(start) { end += 1 }
                let red: UInt8 = bytes[start * 4]
                let green: UInt8 = bytes[start * 4 + 1]
                let blue: UInt8 = bytes[start * 4 + 2]
                let key: Int = Int(red >> 2) << 12 | Int(green >> 2) << 6 | Int(blue >> 2)
                body(key, SIMD3(Float(red), Float(green), Float(blue)), start..<end)
                start = end
            }
        }
    }
}
