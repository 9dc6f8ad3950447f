import ShapeScene

extension Bitmap {
    /// Pixels that were worked out for one frame.
    package convenience init(drawn level: Level, isSmooth: Bool = true) {
        var hasher: Hasher = Hasher()
        hasher.combine(level.width)
        hasher.combine(isSmooth)
        level.pixels.withUnsafeBytes { hasher.combine(bytes: $0) }
        self.init(
            width: level.width, height: level.height, heldBytes: level.pixels.count, source: DrawnImage(whole: level),
            isSmooth: isSmooth, digest: hasher.finalize())
    }

    /// A picture that is made to be embedded. It holds only its PNG file, since an animation keeps one for each frame.
    package convenience init(embedding picture: Picture) {
        let file: [UInt8] = picture.encoded(as: .png)
        var hasher: Hasher = Hasher()
        file.withUnsafeBytes { hasher.combine(bytes: $0) }
        self.init(
            width: picture.width, height: picture.height, heldBytes: file.count, source: PackedImage(file: file),
            digest: hasher.finalize())
    }
}

private struct DrawnImage: BitmapSource {
    let whole: Bitmap.Level

    func level(_ reduction: Bitmap.Reduction) -> Bitmap.Level {
        (0..<max(reduction.across, reduction.down)).reduce(whole) {
            $0.halved(across: $1 < reduction.across, down: $1 < reduction.down)
        }
    }

    func encoded(halvings: Int) -> [UInt8] {
        Picture(straightening: level(Bitmap.Reduction(halvings))).encoded(as: .png)
    }
}

private struct PackedImage: BitmapSource {
    let file: [UInt8]

    func level(_ reduction: Bitmap.Reduction) throws(ChangedFile) -> Bitmap.Level { try unpacked().level(reduction) }

    func encoded(halvings: Int) throws(ChangedFile) -> [UInt8] {
        halvings == 0 ? file : try unpacked().encoded(halvings: halvings)
    }

    private func unpacked() throws(ChangedFile) -> DrawnImage {
        guard let level = try? ImageFile(file, memoryLimit: .max).level(halvings: 0).level else {
            throw ChangedFile(name: "")
        }
        return DrawnImage(whole: level)
    }
}
