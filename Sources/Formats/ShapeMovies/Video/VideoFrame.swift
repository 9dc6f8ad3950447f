import CMovieKernels
import ShapeCodecs
import ShapeScene

/// A frame as ffmpeg gets it, in 4:2:0. It is kept from frame to frame, and only what changes is converted again.
package struct VideoFrame {
    /// False for ProRes, whose ten bits ffmpeg makes from the pixels.
    package let isConverted: Bool
    package private(set) var bytes: [UInt8] = []
    private let format: VideoFormat
    private let hasAlpha: Bool
    private var memory: StripMemory = StripMemory()

    package init(for command: VideoCommand) {
        format = command.format
        hasAlpha = command.hasAlpha
        isConverted = format != .mov
    }

    /// All the frames have one size.
    package mutating func update(from frame: StampedPicture) {
        guard isConverted else { return }
        let picture: Picture = frame.picture
        let (width, height): (Int, Int) = (format.side(picture.width), format.side(picture.height))
        let count: Int = width * height * (hasAlpha ? 2 : 1) + 2 * ((width + 1) / 2) * ((height + 1) / 2)
        if bytes.count != count { bytes = Array(unsetCount: count) }
        var scratch: [UInt32] = Array(repeating: 0, count: 2 * (picture.width + 1))
        let changes: [Range<Int>] = memory.takeChanges(in: frame)
        bytes.withUnsafeMutableBufferPointer { [hasAlpha] (planes: inout UnsafeMutableBufferPointer<UInt8>) in
            picture.withPixels { (pixels: UnsafeBufferPointer<UInt32>) in
                guard let planes = planes.baseAddress, let pixels = pixels.baseAddress else { return }
                let video: VideoPlanes = VideoPlanes(planes: planes, width: width, height: height, hasAlpha: hasAlpha)
                for rows in changes {
                    convertToVideo(
                        pixels, picture.width, picture.height, rows.lowerBound, rows.upperBound, video, &scratch)
                }
            }
        }
    }
}
