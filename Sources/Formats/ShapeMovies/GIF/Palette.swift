import CImageQuant
import CMovieKernels
import Libc
import ShapeSystem

nonisolated(unsafe) private let imageQuant: ImageQuant = requiredLibrary(ImageQuant(), loadImageQuant)

/// The colours of a whole GIF, as 0xBBGGRR. The index after the last one is transparent.
package struct Palette: Sendable {
    static let room: Int = 255
    /// With more flat colours than this, too few would be left for edges, and only the widest are kept exact.
    private static let mostExact: Int = 224
    private static let widest: Int = 64
    private static let refinements: Int = 8

    let colors: [UInt32]

    var clearIndex: UInt8 { UInt8(colors.count) }

    /// GIF has no partial transparency.
    @inline(__always) static func shows(_ pixel: UInt32) -> Bool { pixel >> 24 >= 128 }

    package init(_ census: ColorCensus) throws(SystemError) {
        if let distinct = census.distinct {
            colors = distinct.isEmpty ? [0] : distinct.sorted()
            return
        }
        let flat: [UInt32] = census.flatAreas.sorted { ($0.value, $0.key) > ($1.value, $1.key) }.map(\.key)
        let exact: [UInt32] =
            flat.count <= Self.mostExact
            ? flat : flat.prefix(Self.widest).filter { !Self.isBand($0, among: census.flatAreas) }
        // Less than the area, so that a small mark is not outvoted by a wide gradient.
        let counts: [(color: UInt32, count: Double)] = census.counts.map {
            ($0.color, ($0.count * $0.count.squareRoot()).squareRoot())
        }
        let others: Set<UInt32> = Set(try Self.quantize(counts, keeping: exact)).subtracting(exact)
        colors = Self.refined(Array((exact + others.sorted()).prefix(Self.room)), after: exact.count, for: counts)
    }

    /// Whether a flat area is one step of a gradient, with another like it a level away.
    private static func isBand(_ color: UInt32, among areas: [UInt32: Int]) -> Bool {
        let steps: [UInt32] = [0, 1, .max]
        let near: [UInt32] = steps.flatMap { (red: UInt32) in
            steps.flatMap { (green: UInt32) in steps.map { color &+ red &+ green << 8 &+ $0 << 16 } }
        }
        return near.contains { $0 != color && 8 * areas[$0, default: 0] > areas[color, default: 0] }
    }

    /// Moves each entry from `fixed` on to the mean of the colours that will take it. libimagequant measures distance in
    /// another way than the mapper does.
    private static func refined(_ palette: [UInt32], after fixed: Int, for counts: [(color: UInt32, count: Double)])
        -> [UInt32]
    {
        var (palette, channels): ([UInt32], PaletteChannels) = (palette, PaletteChannels())
        for _ in 0..<refinements {
            setPaletteChannels(&channels, palette, palette.count)
            var means: [ColorMean] = palette.map { _ in ColorMean() }
            for (color, count) in counts { means[Int(nearestEntry(&channels, color))].add(color, weight: count) }
            for index in fixed..<palette.count { palette[index] = means[index].color ?? palette[index] }
        }
        return palette
    }

    private static func quantize(_ counts: [(color: UInt32, count: Double)], keeping exact: [UInt32])
        throws(SystemError) -> [UInt32]
    {
        func convert(_ color: UInt32) -> liq_color {
            liq_color(r: UInt8(color & 255), g: UInt8(color >> 8 & 255), b: UInt8(color >> 16), a: 255)
        }
        useOneThread()
        let failure: SystemError = SystemError("libimagequant could not choose a palette")
        guard let options = imageQuant.liq_attr_create() else { throw failure }
        defer { imageQuant.liq_attr_destroy(options) }
        guard let histogram = imageQuant.liq_histogram_create(options) else { throw failure }
        defer { imageQuant.liq_histogram_destroy(histogram) }
        _ = imageQuant.liq_set_max_colors(options, Int32(room))
        let entries: [liq_histogram_entry] = counts.map {
            liq_histogram_entry(color: convert($0.color), count: UInt32($0.count))
        }
        for color in exact { _ = imageQuant.liq_histogram_add_fixed_color(histogram, convert(color), 0) }
        var result: OpaquePointer?
        guard imageQuant.liq_histogram_add_colors(histogram, options, entries, Int32(entries.count), 0) == LIQ_OK,
            imageQuant.liq_histogram_quantize(histogram, options, &result) == LIQ_OK, let result
        else { throw failure }
        defer { imageQuant.liq_result_destroy(result) }
        guard let palette = imageQuant.liq_get_palette(result)?.pointee else { throw failure }
        return withUnsafeBytes(of: palette.entries) { (entries: UnsafeRawBufferPointer) in
            entries.bindMemory(to: liq_color.self).prefix(Int(palette.count)).map {
                UInt32($0.r) | UInt32($0.g) << 8 | UInt32($0.b) << 16
            }
        }
    }

    /// Where the library is built with OpenMP, its sums, and so its palette, would depend on the number of cores.
    private static func useOneThread() {
        guard let symbol = dlsym(imageQuant.handle, "omp_set_num_threads") else { return }
        unsafeBitCast(symbol, to: (@convention(c) (Int32) -> Void).self)(1)
    }
}
