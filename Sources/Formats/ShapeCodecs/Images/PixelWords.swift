import ShapeScene

extension Picture {
    /// One word for each pixel. Red is its lowest byte, and alpha its highest.
    @inline(__always) package func withPixels<Output>(_ body: (UnsafeBufferPointer<UInt32>) -> Output) -> Output {
        bytes.withUnsafeBytes { $0.withMemoryRebound(to: UInt32.self, body) }
    }

    /// For a format with no alpha.
    var onWhite: Picture {
        let pixels: [UInt32] = withPixels { $0.map(Picture.onWhite) }
        return Picture(width: width, height: height, bytes: pixels.withUnsafeBytes { Array($0) })
    }

    @inline(__always) private static func onWhite(_ pixel: UInt32) -> UInt32 {
        let alpha: UInt32 = pixel >> 24
        guard alpha < 255 else { return pixel }
        func channel(_ shift: UInt32) -> UInt32 { (255 - ((~pixel >> shift & 255) * alpha + 127) / 255) << shift }
        return 0xFF00_0000 | channel(16) | channel(8) | channel(0)
    }
}
