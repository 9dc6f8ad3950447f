import ShapeScene

/// An image with its colour and its alpha apart, as PDF wants it.
package struct ImageSamples {
    /// A JPEG file, or else the compressed rows of a PNG in red, green and blue.
    package let color: [UInt8]
    package let isJPEG: Bool
    package let isGray: Bool
    /// One byte for each pixel. Nil if all are opaque.
    package let alpha: [UInt8]?

    package init(_ bitmap: Bitmap) throws(ChangedFile) {
        let file: [UInt8] = try bitmap.source.encoded(halvings: 0)
        guard let image = try? ImageFile(file, memoryLimit: .max) else { throw ChangedFile(name: "") }
        (isJPEG, isGray) = (image.format == .jpeg, image.format == .jpeg && image.channels == 1)
        guard !isJPEG else {
            (color, alpha) = (file, nil)
            return
        }
        guard let picture = try? image.picture(halvings: 0).picture else { throw ChangedFile(name: "") }
        var rows: [UInt8] = []
        PNGEncoder(effort: .small).appendRows(of: picture, hasAlpha: false, to: &rows)
        let levels: [UInt8] = stride(from: 3, to: picture.bytes.count, by: 4).map { picture.bytes[$0] }
        (color, alpha) = (rows, levels.allSatisfy { $0 == 255 } ? nil : levels)
    }
}
