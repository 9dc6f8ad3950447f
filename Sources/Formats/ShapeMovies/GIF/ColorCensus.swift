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

    private var cells: [Cell] = Array(repeating: Cell(), count: 1 << 21)
    /// Every colour, or nil once they outnumber a palette.
    private(set) var distinct: Set<UInt32>? = []
    /// The colours of even areas, as opposed to edges and gradients, with their sizes.
    private(set) var flatAreas: [UInt32: Int] = [:]

    package init() {}

    var counts: [(color: UInt32, count: UInt32)] { cells.compactMap { $0.count > 0 ? ($0.latest, $0.count) : nil } }

    package mutating func add(_ picture: Picture) {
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
                        add(pixel & 0xFF_FFFF, count: end - start, isFlat: isFlat)
                    }
                    start = end
                }
            }
        }
    }

    private mutating func add(_ color: UInt32, count: Int, isFlat: Bool) {
        let red: UInt32 = color >> 1 & 127
        let green: UInt32 = color >> 9 & 127
        let blue: UInt32 = color >> 17
        let index: Int = Int(red | green << 7 | blue << 14)
        if cells[index].latest != color, distinct?.insert(color).inserted == true, distinct?.count == Palette.room + 1 {
            distinct = nil
        }
        cells[index] = Cell(latest: color, count: UInt32(clamping: Int(cells[index].count) + count))
        if isFlat, flatAreas.count < Self.mostFlatColors || flatAreas[color] != nil {
            flatAreas[color, default: 0] += count
        }
    }
}
