import ShapeCodecs
import ShapeScene

/// Counts the colours of some frames, in memory that does not grow with their number. Colours are 0xBBGGRR.
package struct ColorCensus {
    /// Colours that agree in seven bits of each channel share a cell.
    private struct Cell {
        var latest: UInt32 = .max
        var count: UInt32 = 0
    }

    private static let mostFlatColors: Int = 1 << 14

    /// With so many cells, a picture has photographs or wide gradients.
    private static let richCount: Int = 12_000

    private var usedCells: Int = 0
    private var cells: [Cell] = Array(repeating: Cell(), count: 1 << 21)
    /// Every colour, or nil once they outnumber a palette.
    private(set) var distinct: Set<UInt32>? = []
    /// The colours of even areas, as opposed to edges and gradients, with their sizes.
    private(set) var flatAreas: [UInt32: Int] = [:]

    package init() {}

    /// Many cells are merged, eight into one, since the time to choose a palette grows with their number.
    var counts: [(color: UInt32, count: Double)] {
        guard usedCells > 2 * Self.richCount else {
            return cells.compactMap { $0.count > 0 ? ($0.latest, Double($0.count)) : nil }
        }
        var means: [ColorMean] = Array(repeating: ColorMean(), count: 1 << 18)
        for cell in cells where cell.count > 0 {
            let (red, green, blue): (UInt32, UInt32, UInt32) = (
                cell.latest >> 2 & 63, cell.latest >> 10 & 63, cell.latest >> 18
            )
            means[Int(red | green << 6 | blue << 12)].add(cell.latest, weight: Double(cell.count))
        }
        return means.compactMap { (mean: ColorMean) in mean.color.map { ($0, mean.weight) } }
    }

    package var isRich: Bool { usedCells > Self.richCount }

    /// Each pixel counts as `weight`.
    package mutating func add(_ picture: Picture, weight: Int) {
        let width: Int = picture.width
        picture.withPixels { (pixels: UnsafeBufferPointer<UInt32>) in
            for y in 0..<picture.height {
                var start: Int = y * width
                while start < (y + 1) * width {
                    let pixel: UInt32 = pixels[start]
                    var end: Int = start + 1
                    while end < (y + 1) * width, pixels[end] == pixel { end &+= 1 }
                    if Palette.shows(pixel) {
                        let isFlat: Bool =
                            end - start >= 4 && y >= 2 && pixels[start + 1 - width] == pixel
                            && pixels[start + 1 - 2 * width] == pixel
                        add(pixel & 0xFF_FFFF, count: (end - start) * weight, isFlat: isFlat)
                    }
                    start = end
                }
            }
        }
    }

    /// For the colours of marks that may be too thin to show in a small picture. Each counts as about a word of text.
    package mutating func add(marks: [UInt32]) {
        for pixel in marks { add(pixel & 0xFF_FFFF, count: 1_000, isFlat: false) }
    }

    private mutating func add(_ color: UInt32, count: Int, isFlat: Bool) {
        let red: UInt32 = color >> 1 & 127
        let green: UInt32 = color >> 9 & 127
        let blue: UInt32 = color >> 17
        let index: Int = Int(red | green << 7 | blue << 14)
        if cells[index].latest != color, distinct?.insert(color).inserted == true, distinct?.count == Palette.room + 1 {
            distinct = nil
        }
        if cells[index].count == 0 { usedCells += 1 }
        cells[index] = Cell(latest: color, count: UInt32(clamping: Int(cells[index].count) + count))
        if isFlat, flatAreas.count < Self.mostFlatColors || flatAreas[color] != nil {
            flatAreas[color, default: 0] += count
        }
    }
}
