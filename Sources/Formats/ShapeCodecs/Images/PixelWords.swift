import ShapeScene

extension Picture {
    /// One word for each pixel. Red is its lowest byte, and alpha its highest.
    @inline(__always) package func withPixels<Output>(_ body: (UnsafeBufferPointer<UInt32>) -> Output) -> Output {
        bytes.withUnsafeBytes { $0.withMemoryRebound(to: UInt32.self, body) }
    }

    /// For a format with no alpha. A side that grows repeats its last pixel.
    package func onWhite(width newWidth: Int, height newHeight: Int) -> Picture {
        var result: [UInt8] = Array(repeating: 0, count: newWidth * newHeight * 4)
        result.withUnsafeMutableBytes { (output: UnsafeMutableRawBufferPointer) in
            withPixels { (pixels: UnsafeBufferPointer<UInt32>) in
                for y in 0..<newHeight {
                    let row: Int = min(y, height - 1) * width
                    for x in 0..<newWidth {
                        let pixel: UInt32 = Self.onWhite(pixels[row &+ min(x, width &- 1)])
                        output.storeBytes(of: pixel, toByteOffset: (y &* newWidth &+ x) &* 4, as: UInt32.self)
                    }
                }
            }
        }
        return Picture(width: newWidth, height: newHeight, bytes: result)
    }

    @inline(__always) private static func onWhite(_ pixel: UInt32) -> UInt32 {
        let alpha: UInt32 = pixel >> 24
        guard alpha < 255 else { return pixel }
        func channel(_ shift: UInt32) -> UInt32 { (255 - ((~pixel >> shift & 255) * alpha + 127) / 255) << shift }
        return 0xFF00_0000 | channel(16) | channel(8) | channel(0)
    }
}
