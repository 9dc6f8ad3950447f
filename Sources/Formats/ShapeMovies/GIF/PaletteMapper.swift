import ShapeCodecs
import ShapeScene

/// Turns pictures into palette indexes. Each thread needs its own.
///
/// An index depends only on a pixel's colour and place, so what does not change does not flicker.
package final class PaletteMapper {
    /// A colour as two entries, and how many pixels in 16 take the second.
    private struct Mix {
        var color: UInt32 = .max
        var first: UInt8 = 0
        var second: UInt8 = 0
        var share: UInt8 = 0
    }

    /// A 4 × 4 Bayer matrix, a hexadecimal digit for each place.
    private static let thresholds: UInt64 = 0x5D7F_91B3_6E4C_A280
    /// Entries further apart than this, squared, would show as speckles.
    private static let widestMix: Float = 48 * 48

    private let entries: [SIMD3<Float>]
    private let clearIndex: UInt8
    private var cache: [Mix] = Array(repeating: Mix(), count: 1 << 18)

    package init(_ palette: Palette) {
        entries = palette.colors.map(Self.vector)
        clearIndex = palette.clearIndex
    }

    package func indexes(of picture: Picture) -> [UInt8] {
        var result: [UInt8] = Array(repeating: clearIndex, count: picture.width * picture.height)
        picture.withPixels { (pixels: UnsafeBufferPointer<UInt32>) in
            var mix: Mix = Mix()
            for y in 0..<picture.height {
                let row: UInt64 = Self.thresholds &>> UInt64((y & 3) * 16)
                for x in 0..<picture.width {
                    let index: Int = y &* picture.width &+ x
                    guard Palette.shows(pixels[index]) else { continue }
                    if pixels[index] & 0xFF_FFFF != mix.color { mix = self.mix(for: pixels[index] & 0xFF_FFFF) }
                    result[index] = row &>> UInt64((x & 3) * 4) & 15 < mix.share ? mix.second : mix.first
                }
            }
        }
        return result
    }

    private func mix(for color: UInt32) -> Mix {
        let slot: Int = Int((color &* 0x9E37_79B1) >> 14)
        if cache[slot].color == color { return cache[slot] }
        let wanted: SIMD3<Float> = Self.vector(color)
        let first: Int = nearest(to: wanted)
        let error: SIMD3<Float> = wanted - entries[first]
        var mix: Mix = Mix(color: color, first: UInt8(first))
        if (error * error).sum() > 3 {
            let second: Int = nearest(to: wanted + 2 * error)
            let step: SIMD3<Float> = entries[second] - entries[first]
            if case let length = (step * step).sum(), length > 0, length <= Self.widestMix {
                mix.second = UInt8(second)
                mix.share = UInt8(max(16 * (error * step).sum() / length + 0.5, 0))
            }
        }
        cache[slot] = mix
        return mix
    }

    private func nearest(to color: SIMD3<Float>) -> Int {
        var best: (index: Int, distance: Float) = (0, .infinity)
        for (index, entry) in entries.enumerated() {
            let gap: SIMD3<Float> = (entry - color) * (entry - color)
            if case let distance = gap.x + gap.y + gap.z, distance < best.distance { best = (index, distance) }
        }
        return best.index
    }

    private static func vector(_ color: UInt32) -> SIMD3<Float> {
        SIMD3(Float(color & 255), Float(color >> 8 & 255), Float(color >> 16))
    }
}
