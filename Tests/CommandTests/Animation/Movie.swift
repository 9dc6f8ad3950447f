import Foundation
import ShapeScene
import TestSupport

/// A file as ffmpeg decodes it.
struct Movie {
    let frames: [Picture]
    /// Of each frame, in seconds.
    let lengths: [Double]
    /// The properties of the stream, by ffprobe's names.
    let facts: [String: String]

    init(_ bytes: [UInt8]) throws {
        let folder = try TemporaryFolder()
        let path = try folder.write(bytes, to: "movie")
        func probe(_ entries: String) throws -> [[Substring]] {
            let output = try ProgramRun.output(of: [
                "ffprobe", "-v", "error", "-show_entries", entries, "-of", "default=nw=1", path,
            ])
            return String(decoding: output, as: UTF8.self).split(separator: "\n").map { $0.split(separator: "=") }
        }
        let facts = Dictionary(try probe("stream").map { (String($0[0]), String($0[$0.count - 1])) }) { first, _ in
            first
        }
        self.facts = facts
        lengths = try probe("packet=duration_time").compactMap { Double($0[1]) }
        // Only libvpx reads the alpha of VP9.
        let decoder = facts["codec_name"] == "vp9" ? ["-c:v", "libvpx-vp9"] : []
        let raw = try ProgramRun.output(
            of: ["ffmpeg", "-v", "error"] + decoder + ["-i", path]
                + "-fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -"
                .components(separatedBy: " "))
        frames = Picture.frames(raw, width: Int(facts["width"] ?? "") ?? 1, height: Int(facts["height"] ?? "") ?? 1)
    }
}

extension Picture {
    static func frames(_ raw: [UInt8], width: Int, height: Int) -> [Picture] {
        stride(from: 0, to: raw.count, by: width * height * 4).map {
            Picture(width: width, height: height, bytes: Array(raw[$0...].prefix(width * height * 4)))
        }
    }
}

extension [UInt8] {
    func place(of text: String) -> Int? { Data(self).range(of: Data(text.utf8))?.lowerBound }
}
