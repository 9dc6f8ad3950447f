import ShapeScene

/// What to ask of ffmpeg, so that browsers play the result in our colours.
package enum VideoFormat: String, Sendable {
    case mp4, webm

    /// A frame as ffmpeg gets it. H.264 has no alpha and no odd sides, so for MP4 the picture is put on white, and an
    /// odd side repeats its last pixel.
    package func frame(from picture: Picture) -> [UInt8] {
        guard self == .mp4 else { return picture.bytes }
        let width: Int = side(picture.width)
        let height: Int = side(picture.height)
        var result: [UInt8] = Array(repeating: 0, count: width * height * 4)
        result.withUnsafeMutableBytes { (output: UnsafeMutableRawBufferPointer) in
            picture.withPixels { (pixels: UnsafeBufferPointer<UInt32>) in
                for y in 0..<height {
                    let row: Int = min(y, picture.height - 1) * picture.width
                    for x in 0..<width {
                        let pixel: UInt32 = Self.onWhite(pixels[row &+ min(x, picture.width &- 1)])
                        output.storeBytes(of: pixel, toByteOffset: (y &* width &+ x) &* 4, as: UInt32.self)
                    }
                }
            }
        }
        return result
    }

    @inline(__always) private static func onWhite(_ pixel: UInt32) -> UInt32 {
        let alpha: UInt32 = pixel >> 24
        guard alpha < 255 else { return pixel }
        func channel(_ shift: UInt32) -> UInt32 { (255 - ((~pixel >> shift & 255) * alpha + 127) / 255) << shift }
        return 0xFF00_0000 | channel(16) | channel(8) | channel(0)
    }

    private func side(_ pixels: Int) -> Int { self == .mp4 ? pixels + pixels % 2 : pixels }

    /// With no path, the video goes to standard output.
    func command(_ playback: Playback, hasAlpha: Bool, path: String?) -> [String] {
        let length: (numerator: Int, denominator: Int) = playback.frameLength(limit: 1_000_000)
        let filters: [String] = [
            "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp+bitexact",
            "format=\(hasAlpha ? "yuva420p" : "yuv420p")",
            "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
        ]
        let codec: String =
            switch self {
            case .mp4:
                "-c:v libx264 -crf 18 -movflags "
                    + (path == nil ? "+frag_keyframe+empty_moov+default_base_moof" : "+faststart")
            // The default deadline takes five times as long, to save a seventh of the size.
            case .webm: "-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 5 -row-mt 1 -auto-alt-ref 0"
            }
        let options: [String] = [
            "ffmpeg -hide_banner -nostdin -nostats -loglevel error -xerror -y",
            "-f rawvideo -pix_fmt rgba -video_size \(side(playback.width))x\(side(playback.height))",
            "-framerate \(length.denominator)/\(length.numerator) -i pipe:0 -vf \(filters.joined(separator: ","))",
            "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv",
            // The encoders' output depends on the number of threads, so it must not follow the machine.
            "\(codec) -threads 4 -fflags +bitexact -flags:v +bitexact -f \(rawValue)",
        ]
        // The prefix keeps a path from being read as an option or as another protocol.
        return options.flatMap { $0.split(separator: " ").map(String.init) } + [path.map { "file:" + $0 } ?? "pipe:1"]
    }
}
