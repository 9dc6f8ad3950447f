import CImageShim
import ShapeScene

extension Picture {
    func upright(from orientation: Int) -> Picture {
        let swapsAxes: Bool = orientation >= 5
        let flipsX: Bool = [2, 3, 7, 8].contains(orientation)
        let flipsY: Bool = [3, 4, 6, 7].contains(orientation)
        var result: Picture = Picture(
            width: swapsAxes ? height : width, height: swapsAxes ? width : height, bytes: bytes)
        for y in 0..<height {
            for x in 0..<width {
                let column: Int = flipsX ? width - 1 - x : x
                let row: Int = flipsY ? height - 1 - y : y
                let target: Int = 4 * (swapsAxes ? column * height + row : row * width + column)
                for channel in 0..<4 { result.bytes[target + channel] = bytes[4 * (y * width + x) + channel] }
            }
        }
        return result
    }

    /// JPEG gives way to PNG if the picture is so small or noisy that it saves little.
    func encoded(as format: ImageFormat) -> [UInt8] {
        if format == .jpeg, let file = jpeg(level: 96, dpi: nil, capacity: bytes.count / 2) { return file }
        var file: [UInt8] = []
        PNGEncoder().encode(self, into: &file)
        return file
    }

    mutating func premultiply() {
        for start in stride(from: 0, to: bytes.count, by: 4) where bytes[start + 3] != 255 {
            let alpha: Int = Int(bytes[start + 3])
            for index in start..<start + 3 { bytes[index] = UInt8((Int(bytes[index]) * alpha + 127) / 255) }
        }
    }

    init(straightening level: Bitmap.Level) {
        self.init(width: level.width, height: level.height, bytes: level.pixels)
        for start in stride(from: 0, to: bytes.count, by: 4) where bytes[start + 3] != 255 {
            let alpha: Int = max(Int(bytes[start + 3]), 1)
            for index in start..<start + 3 {
                bytes[index] = UInt8(clamping: (Int(bytes[index]) * 255 + alpha / 2) / alpha)
            }
        }
    }
}

extension Bitmap.Level {
    func halved(across: Bool = true, down: Bool = true) -> Bitmap.Level {
        let newWidth: Int = across ? (width + 1) / 2 : width
        let newHeight: Int = down ? (height + 1) / 2 : height
        var result: [UInt8] = [UInt8](repeating: 0, count: newWidth * newHeight * 4)
        shape_halve(pixels, width, height, across, down, &result)
        return Bitmap.Level(width: newWidth, height: newHeight, pixels: result)
    }
}
