import CImageShim
import ShapeScene
import ShapeSystem

extension Picture {
    /// JPEG has no alpha, so the picture is put on white.
    package func jpeg(quality: Quality, dpi: Double?) throws(SystemError) -> [UInt8] {
        let level: Int32 = quality == .draft ? 70 : quality == .good ? 90 : 98
        // libjpeg-turbo's bound for a file with colour at full resolution.
        let capacity: Int = (width + 7) * (height + 7) * 6 + 2_048
        guard let file = onWhite.jpeg(level: level, dpi: dpi, capacity: capacity) else {
            throw SystemError.outOfMemory
        }
        return file
    }

    /// Nil if it does not fit.
    func jpeg(level: Int32, dpi: Double?, capacity: Int) -> [UInt8]? {
        let density: UInt16 = UInt16(min((dpi ?? 0).rounded(), Double(UInt16.max)))
        let file: [UInt8] = Array(unsafeUninitializedCapacity: capacity) {
            (room: inout UnsafeMutableBufferPointer<UInt8>, count: inout Int) in
            count = shape_encode_jpeg(bytes, UInt32(width), UInt32(height), level, density, room.baseAddress, capacity)
        }
        return file.isEmpty ? nil : file
    }
}
