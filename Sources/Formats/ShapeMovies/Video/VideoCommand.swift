import ShapeCodecs

/// What to ask of ffmpeg, so that browsers play the result in our colours.
package struct VideoCommand: Sendable {
    let format: VideoFormat
    private let playback: Playback
    private let quality: Quality
    let hasAlpha: Bool
    private let audio: (path: String, start: Double)?

    /// The sound is taken from `start`, in seconds.
    package init(
        _ format: VideoFormat, _ playback: Playback, quality: Quality, hasAlpha: Bool,
        audio: (path: String, start: Double)?
    ) {
        self.format = format
        self.playback = playback
        self.quality = quality
        self.hasAlpha = hasAlpha
        self.audio = audio
    }

    /// With no path, the video goes to standard output. A prefix keeps each path from being read as an option or as
    /// another protocol.
    func words(path: String?) -> [String] {
        let length: (numerator: Int, denominator: Int) = playback.frameLength(limit: 1_000_000)
        let input: [String] = [
            "ffmpeg -hide_banner -nostdin -nostats -loglevel error -xerror -y",
            "-f rawvideo -pix_fmt \(format == .mov ? "rgba" : format.pixelFormat(hasAlpha: hasAlpha)) -video_size \(format.side(playback.width))x\(format.side(playback.height))",
            "-framerate \(length.denominator)/\(length.numerator) -i pipe:0",
        ]
        let conversion: [String] = [
            "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp+bitexact",
            "format=\(format.pixelFormat(hasAlpha: hasAlpha))",
        ]
        let filters: [String] =
            (format == .mov ? conversion : []) + [
                "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
            ]
        let layout: String = path == nil ? "+frag_keyframe+empty_moov+default_base_moof" : "+faststart"
        let output: [String] = [
            "-vf \(filters.joined(separator: ","))",
            "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv",
            format == .mov ? "" : "-chroma_sample_location center",
            "-c:v \(format.videoCodec(quality))", format == .webm ? "" : "-movflags \(layout)", audioOptions,
            // The encoders' output depends on the number of threads, so it must not follow the machine.
            "-threads 4 -fflags +bitexact -flags:v +bitexact -f \(format.rawValue)",
        ]
        let sound: [String] = audio.map { ["-protocol_whitelist", "file", "-i", "file:" + $0.path] } ?? []
        return VideoCommand.split(input) + sound + VideoCommand.split(output) + [path.map { "file:" + $0 } ?? "pipe:1"]
    }

    /// Plain words for a complaint of ffmpeg's that would mislead.
    func cause(of complaint: Substring) -> String? {
        complaint.hasPrefix("Stream map") ? audio.map { "'\($0.path)' has no sound" } : nil
    }

    private var audioOptions: String {
        guard let start = audio?.start else { return "" }
        func microseconds(_ seconds: Double) -> String { "\(Int(min(max(seconds, 0), 1e9) * 1e6))us" }
        // Cutting comes before padding, so that a late start does not wait for hours of silence.
        let filters: [String] = [
            "aformat=channel_layouts=mono|stereo|5.1|7.1", "asetpts=N/SR/TB", "atrim=start=\(microseconds(start))",
            "apad", "asetpts=N/SR/TB",
            "atrim=end=\(microseconds(Double(playback.frameCount) / playback.fps))",
        ]
        return
            "-map 0:v -map 1:a:0 -map_metadata -1 -map_chapters -1 -af \(filters.joined(separator: ",")) -c:a \(format.audioCodec) -flags:a +bitexact"
    }

    private static func split(_ options: [String]) -> [String] {
        options.flatMap { $0.split(separator: " ").map(String.init) }
    }
}
