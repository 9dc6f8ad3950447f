import CImageShim
import ShapeScene

/// A PNG, JPEG or WebP file whose header has been checked.
struct ImageFile {
    /// A JPEG file with more pixels is halved as it is decoded, which is far quicker and a little less even.
    private static let mostDecodedWhole: Int = 1 << 22

    let bytes: [UInt8]
    let format: ImageFormat
    private let header: ShapeImageInfo
    private let metadata: ImageMetadata

    init(_ bytes: [UInt8], memoryLimit: Int) throws(ImageError) {
        self.bytes = bytes
        format = try ImageFormat(of: bytes)
        metadata =
            switch format {
            case .png: PNGChunks.metadata(of: bytes)
            case .jpeg: JPEGSegments.metadata(of: bytes)
            case .webp: WebP.metadata(of: bytes)
            }
        let copies: Int = format == .jpeg && metadata.orientation != 1 ? 3 : 2
        header = try format.header(of: bytes, memoryLimit: memoryLimit, copies: copies)
    }

    /// Once it is upright.
    var width: Int { Int(metadata.orientation < 5 ? header.width : header.height) }
    var height: Int { Int(metadata.orientation < 5 ? header.height : header.width) }

    var channels: Int { Int(header.channels) }
    /// In which to store it again.
    var fittingFormat: ImageFormat { header.isPhoto ? .jpeg : .png }

    /// The most halvings that `picture` can make.
    var freeHalvings: Int {
        guard format == .jpeg, width * height > ImageFile.mostDecodedWhole else { return 0 }
        // A side that is rounded up and then flipped would shift the picture.
        let across: UInt32 = [2, 3, 7, 8].contains(metadata.orientation) ? header.width : 0
        let down: UInt32 = [3, 4, 6, 7].contains(metadata.orientation) ? header.height : 0
        return min((across | down).trailingZeroBitCount, 3)
    }

    /// Upright, in sRGB, with straight alpha. `isPlain` if every viewer shows the file so without its metadata.
    func picture(halvings: Int) throws(ImageError) -> (picture: Picture, isPlain: Bool) {
        var picture: Picture = try format.decode(bytes, header: header, halvings: halvings)
        let count: Int = picture.width * picture.height
        let profile: [UInt8] = metadata.profile
        let isConverted: Bool =
            !profile.isEmpty && shape_apply_profile(profile, profile.count, header.channels, &picture.bytes, count)
        if header.channels == 4 && !isConverted { shape_convert_inks(&picture.bytes, count) }
        guard metadata.orientation == 1 else { return (picture.upright(from: metadata.orientation), false) }
        return (picture, header.isCommon && !isConverted)
    }

    func level(halvings: Int) throws(ImageError) -> (level: Bitmap.Level, isPlain: Bool) {
        var (picture, isPlain): (Picture, Bool) = try picture(halvings: halvings)
        if format != .jpeg { picture.premultiply() }
        return (Bitmap.Level(width: picture.width, height: picture.height, pixels: picture.bytes), isPlain)
    }

    var withoutMetadata: [UInt8] {
        format == .png ? PNGChunks.withoutMetadata(bytes) : JPEGSegments.withoutMetadata(bytes)
    }
}
