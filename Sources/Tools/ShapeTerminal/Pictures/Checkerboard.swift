import ShapeScene

extension Picture {
    /// Opaque, with white and grey squares wherever it was not.
    func overCheckerboard(square: Int) -> Picture {
        var result: Picture = self
        result.bytes.withUnsafeMutableBufferPointer { (bytes: inout UnsafeMutableBufferPointer<UInt8>) in
            for y in 0..<height {
                for left in stride(from: 0, to: width, by: square) {
                    let ground: UInt32 = (left / square + y / square) & 1 == 0 ? 255 : 204
                    for x in left..<min(left + square, width) {
                        let start: Int = (y * width + x) * 4
                        let alpha: UInt32 = UInt32(bytes[start + 3])
                        guard alpha < 255 else { continue }
                        for index in start..<start + 3 {
                            bytes[index] = UInt8((UInt32(bytes[index]) * alpha + ground * (255 - alpha) + 127) / 255)
                        }
                        bytes[start + 3] = 255
                    }
                }
            }
        }
        return result
    }
}
