internal import CRasterKernels
import ShapeGeometry
import ShapeScene

/// The mean of some pictures in linear light, as a camera's open shutter gives it. It keeps only their differences from the
/// first, so what stands still costs next to nothing, and keeps its very bytes.
package struct Exposure {
    /// The sums have 32 bits: 16 of light and 8 of alpha for each picture.
    package static let mostPictures: Int = 256
    package static let bytesPerPixel: Int = 21

    private static let light: [UInt32] = (0...255).map {
        UInt32(Color.light(ofChannel: Double($0) / 255) * 65535 + 0.5)
    }
    /// The nearest level to each light.
    private static let levels: [UInt8] = (0...255).reduce(into: []) { (levels: inout [UInt8], level: Int) in
        let end: Int =
            level == 255 ? 65536 : Int((Color.light(ofChannel: (Double(level) + 0.5) / 255) * 65535).rounded(.up))
        levels += repeatElement(UInt8(level), count: end - levels.count)
    }

    private let kernels: RasterKernels = KernelSet.preferred.table
    /// For each eight pixels: their reds, greens, blues and alphas.
    private var sums: [UInt32] = []
    private var marks: [UInt8] = []
    private var count: Int = 0

    package init() {}

    package mutating func begin(with first: Picture) {
        let groups: Int = (first.width * first.height + 7) / 8
        if count > 0 || marks.count != groups {
            sums = Array(repeating: 0, count: 32 * groups)
            marks = Array(repeating: 0, count: groups)
        }
        count = 1
    }

    package mutating func add(_ picture: Picture, to first: Picture) {
        precondition(picture.bytes.count == first.bytes.count && count < Exposure.mostPictures)
        count += 1
        picture.bytes.withUnsafeBytes { (own: UnsafeRawBufferPointer) in
            first.bytes.withUnsafeBytes { (base: UnsafeRawBufferPointer) in
                guard let own = own.bindMemory(to: UInt32.self).baseAddress,
                    let base = base.bindMemory(to: UInt32.self).baseAddress
                else { return }
                kernels.addLight(own, base, first.width * first.height, Exposure.light, &sums, &marks)
            }
        }
    }

    /// Turns the first picture into the mean.
    package mutating func finish(_ first: inout Picture) {
        let (light, levels, pictures): ([UInt32], [UInt8], UInt32) = (Exposure.light, Exposure.levels, UInt32(count))
        for group in marks.indices where marks[group] != 0 {
            for lane in 0..<min(8, first.width * first.height - 8 * group) {
                let (pixel, sum): (Int, Int) = (32 * group + 4 * lane, 32 * group + lane)
                let usual: UInt32 = UInt32(first.bytes[pixel + 3]) * pictures
                let alpha: UInt32 = usual &+ sums[sum + 24]
                let level: UInt32 = (alpha + pictures / 2) / pictures
                for channel in 0..<3 {
                    let total: UInt32 = light[Int(first.bytes[pixel + channel])] * usual &+ sums[sum + 8 * channel]
                    first.bytes[pixel + channel] = level == 0 ? 0 : levels[Int(total / alpha)]
                }
                first.bytes[pixel + 3] = UInt8(level)
            }
            for index in 32 * group..<32 * group + 32 { sums[index] = 0 }
            marks[group] = 0
        }
        count = 0
    }
}
