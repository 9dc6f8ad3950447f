import Foundation
import ShapeScene
import TestSupport
import Testing

@Suite struct VideoTests {
    /// Odd sides. Red, green that fades in, and nothing, in three columns.
    private let source = """
        scene(width: 97, height: 65, duration: 1s, fps: 10)
        rectangle(32, 65).fill(#E02030).position(16, 32.5)
        rectangle(32, 65).fill(#20C040).opacity(0.1 + t).position(48, 32.5)
        """

    private func expectNear(_ actual: [UInt8], _ expected: [Double], _ frame: Int) {
        #expect(
            zip(actual, expected).allSatisfy { abs(Double($0) - $1) <= 6 },
            "\(actual) for \(expected) in frame \(frame)")
    }

    @Test(arguments: ["mp4", "webm"], [false, true]) func framesLengthAndColoursAreRight(format: String, isStream: Bool)
        throws
    {
        let folder = try TemporaryFolder()
        let name = "-a:b c.\(format)"
        let run = try shape(
            "render", "-", "--format", format, "--output=\(isStream ? "-" : name)", input: source, in: folder.path)
        try #require(run.status == 0, "\(run.errors)")
        let bytes = isStream ? run.output : try folder.read(name)
        let movie = try Movie(bytes)
        let tags = ["color_space", "color_primaries", "color_transfer", "color_range", "r_frame_rate"].map {
            movie.facts[$0]
        }
        #expect(tags == ["bt709", "bt709", "iec61966-2-1", "tv", "10/1"])
        #expect(movie.frames.count == 10)
        #expect([movie.facts["width"], movie.facts["height"]] == (format == "mp4" ? ["98", "66"] : ["97", "65"]))
        for (index, frame) in movie.frames.enumerated() {
            let alpha = 0.1 + Double(index) / 10
            expectNear(frame[16, frame.height - 1], [0xE0, 0x20, 0x30, 255], index)
            if format == "mp4" {
                expectNear(frame[48, 30], [0x20, 0xC0, 0x40].map { 255 + ($0 - 255) * alpha }, index)
                expectNear(frame[90, 30], [255, 255, 255], index)
            } else {
                expectNear(frame[48, 30], [0x20, 0xC0, 0x40, 255 * alpha], index)
                expectNear([frame[90, 30][3]], [0], index)
            }
        }
        guard format == "mp4" else { return }
        #expect(movie.facts["codec_name"] == "h264" && movie.facts["pix_fmt"] == "yuv420p")
        #expect(try #require(bytes.place(of: "moov")) < #require(bytes.place(of: "mdat")))
        #expect((bytes.place(of: "moof") != nil) == isStream)
    }

    @Test func webmHasAlphaOnlyIfSomeFrameNeedsIt() throws {
        let source = "scene(32, 32, background: blue.opacity(t < 0.5 ? 1 : 0), duration: 1s, fps: 4); circle(2)"
        #expect(
            try Movie(render(source: source, as: "webm")).frames.map { $0[1, 1][3] > 128 } == [
                true, true, false, false,
            ])
        #expect(try Movie(render(source: source, as: "webm", ["--frames", "0-1"])).facts["TAG:alpha_mode"] == nil)
    }

    @Test func aFractionalRateIsKept() throws {
        let movie = try Movie(render(source: source, as: "mp4", ["--fps", "29.97"]))
        #expect(movie.facts["r_frame_rate"] == "2997/100" && movie.frames.count == 30)
    }

    /// What stands in for ffmpeg, and what the error must say.
    @Test(
        arguments: [
            (nil, "'ffmpeg', which is not in PATH"),
            ("echo 'Unknown encoder' >&2; exit 8", "exit code 8 before the last frame: Unknown encoder"),
            ("/usr/bin/head -c 2000000 >/dev/null; kill -9 $$", "signal 9"),
            ("/usr/bin/yes noise | /usr/bin/head -c 5000000 >&2; /bin/cat >/dev/null; exit 1", "exit code 1: noise"),
            ("/bin/cat >/dev/null", "wrote nothing"),
            ("exec /bin/sleep 600 <&-", "stopped reading"),
        ] as [(String?, String)])
    func aFailingFFmpegLeavesNothingBehind(body: String?, cause: String) throws {
        let (tools, folder) = (try TemporaryFolder(), try TemporaryFolder())
        if let body {
            chmod(try tools.write("#!/bin/sh\necho $$ > '\(tools["pid"])'\n\(body)\n".utf8, to: "ffmpeg"), 0o755)
        }
        try folder.write("old".utf8, to: "a.mp4")
        let run = try shape(
            "render", "-", "-o", "a.mp4", input: "scene(duration: 1s); circle(radius: 99 * t)", in: folder.path,
            environment: ["PATH": tools.path])
        #expect(run.status == 3 && run.errors.contains(cause), "\(run.errors)")
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["a.mp4"])
        #expect(try folder.read("a.mp4") == Array("old".utf8))
        guard body != nil else { return }
        let child = try #require(pid_t(String(decoding: tools.read("pid").dropLast(), as: UTF8.self)))
        #expect(kill(child, 0) != 0)
    }

    @Test(arguments: ["mp4", "gif", "apng", "svg"]) func aScriptThatFailsMidwayLeavesNothing(format: String) throws {
        let folder = try TemporaryFolder()
        let source = "scene(64, 64, duration: 1s); assert(t < 0.5); circle(radius: 30 * t)"
        let run = try shape("render", "-", "-o", "a.\(format)", input: source, in: folder.path)
        #expect(run.status == 1 && run.errors.contains("0.5"))
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).isEmpty)
    }
}
