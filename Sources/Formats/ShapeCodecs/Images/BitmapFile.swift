import CImageShim
import ShapeScene

extension Bitmap {
    /// Reads a PNG or JPEG file. Its samples count as sRGB, so the copy for embedding has no gamma or profile.
    package convenience init(file bytes: [UInt8], memoryLimit: Int) throws(ImageError) {
        let format: ImageFormat = try ImageFormat(of: bytes)
        let segments: JPEGSegments? = format == .jpeg ? JPEGSegments(bytes) : nil
        let orientation: Int = segments?.orientation ?? 1
        var decoded: (picture: Picture, isCommon: Bool) = try format.decode(
            bytes, memoryLimit: memoryLimit, copies: orientation == 1 ? 2 : 3)
        if orientation != 1 { decoded = (decoded.picture.upright(from: orientation), false) }
        let encoded: [UInt8] =
            decoded.isCommon ? segments?.withoutMetadata ?? PNGChunks.withoutMetadata(bytes) : decoded.picture.encoded()
        if format == .png { decoded.picture.premultiply() }
        var level: Level = Level(
            width: decoded.picture.width, height: decoded.picture.height, pixels: decoded.picture.bytes)
        var levels: [Level] = [level]
        while level.width > 1 || level.height > 1 {
            level = level.halved()
            levels.append(level)
        }
        self.init(
            levels: levels, encoded: encoded,
            mediaType: encoded.starts(with: PNGChunks.signature) ? "image/png" : "image/jpeg")
    }
}

extension Picture {
    fileprivate func upright(from orientation: Int) -> Picture {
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

    /// As a JPEG file, or as a PNG file if it is so small or noisy that JPEG saves little.
    fileprivate func encoded() -> [UInt8] {
        let capacity: Int = bytes.count / 2
        var file: [UInt8] = [UInt8](repeating: 0, count: capacity)
        let size: Int = shape_encode_jpeg(bytes, UInt32(width), UInt32(height), &file, capacity)
        if size > 0 { return Array(file[..<size]) }
        PNGEncoder().encode(self, into: &file)
        return file
    }

    fileprivate mutating func premultiply() {
        for start in stride(from: 0, to: bytes.count, by: 4) where bytes[start + 3] != 255 {
            let alpha: Int = Int(bytes[start + 3])
            for index in start..<start + 3 { bytes[index] = UInt8((Int(bytes[index]) * alpha + 127) / 255) }
        }
    }
}

extension Bitmap.Level {
    /// Each pixel is the mean of four. An odd side repeats its last row or column.
    fileprivate func halved() -> Bitmap.Level {
        let newWidth: Int = (width + 1) / 2
        let newHeight: Int = (height + 1) / 2
        var result: [UInt8] = [UInt8](repeating: 0, count: newWidth * newHeight * 4)
        for y in 0..<newHeight {
            let down: Int = 2 * y + 1 < height ? width * 4 : 0
            for x in 0..<newWidth {
                let right: Int = 2 * x + 1 < width ? 4 : 0
                for channel in 0..<4 {
                    let first: Int = 8 * (y * width + x) + channel
                    let upper: Int = Int(pixels[first]) + Int(pixels[first + right])
                    let lower: Int = Int(pixels[first + down]) + Int(pixels[first + down + right])
                    result[4 * (y * newWidth + x) + channel] = UInt8((upper + lower + 2) / 4)
                }
            }
        }
        return Bitmap.Level(width: newWidth, height: newHeight, pixels: result)
    }
}
