import ShapeCodecs

package enum VideoFormat: String, Sendable {
    case mp4, webm, mov

    /// H.264 has no odd sides.
    func side(_ pixels: Int) -> Int { self == .mp4 ? pixels + pixels % 2 : pixels }

    func pixelFormat(hasAlpha: Bool) -> String { (hasAlpha ? "yuva" : "yuv") + (self == .mov ? "444p10le" : "420p") }

    func videoCodec(_ quality: Quality) -> String {
        let vp9: String = "libvpx-vp9 -b:v 0 -row-mt 1 -auto-alt-ref 0"
        let proRes: String = "prores_ks -vendor apl0 -alpha_bits 8"
        return switch (self, quality) {
        case (.mp4, .draft): "libx264 -crf 26 -preset veryfast"
        case (.mp4, .good): "libx264 -crf 18"
        case (.mp4, .best): "libx264 -crf 12 -preset slow"
        case (.webm, .draft): vp9 + " -crf 36 -deadline realtime -cpu-used 8"
        // The default deadline takes five times as long, to save a seventh of the size.
        case (.webm, .good): vp9 + " -crf 24 -deadline realtime -cpu-used 5"
        case (.webm, .best): vp9 + " -crf 14 -deadline good -cpu-used 2"
        // With a fixed quantiser the encoder makes no search, which is most of its time.
        case (.mov, .draft): proRes + " -profile:v 4444 -qscale:v 12"
        case (.mov, .good): proRes + " -profile:v 4444 -qscale:v 4"
        case (.mov, .best): proRes + " -profile:v 4444xq -qscale:v 1"
        }
    }

    var audioCodec: String {
        switch self {
        case .mp4: "aac -b:a 192k"
        case .webm: "libopus -b:a 160k -ar 48000"
        case .mov: "pcm_s24le"
        }
    }
}
