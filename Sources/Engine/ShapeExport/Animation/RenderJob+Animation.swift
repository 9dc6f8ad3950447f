import ShapeEngine
import ShapeMovies
import ShapeScene
import ShapeSystem

extension RenderJob {
    func writeAnimation(to file: OutputFile) throws {
        switch format {
        case .gif: try writeGIF(to: file.descriptor)
        case .apng: try writeAPNG(to: file.descriptor)
        case .mp4: try writeVideo(.mp4, to: file)
        case .webm: try writeVideo(.webm, to: file)
        case .svg, .png, .rgba: try Threads.withDeepStack { try writeAnimatedSVG(to: file.descriptor) }
        }
    }

    func playback(fps: Double) -> Playback {
        Playback(width: size.width, height: size.height, frameCount: moments.count, fps: fps, loops: script.loops)
    }

    private func writeAPNG(to output: FileDescriptor) throws {
        // Each frame that is being compressed takes about three times its pixels.
        let room: Int = (1 << 28) / (size.width * size.height * 4)
        let writer: APNGWriter = APNGWriter(playback(fps: script.fps), jobs: min(jobs, room, 64), to: output)
        try forEachFrame(reusing: Picture()) { (worker: Worker, picture: inout Picture) in
            try worker.draw(size: size, into: &picture)
        } consume: { (_: Moment, picture: Picture) in
            try writer.add(picture)
        }
        try writer.finish()
    }

    /// Whether that is so in every frame. Finding out costs far less than encoding an alpha plane.
    private func hasOpaqueBackground() -> Bool {
        struct SeesThrough: Error {}
        let passed: Void? = try? script.run(moments, jobs: jobs, prints: false, reusing: false) {
            (worker: Worker, isOpaque: inout Bool) in
            isOpaque = worker.scene.background.alpha >= 1
        } consume: { (_: Moment, isOpaque: Bool) in
            guard isOpaque else { throw SeesThrough() }
        }
        return passed != nil
    }

    private func writeVideo(_ video: VideoFormat, to file: OutputFile) throws {
        typealias Output = (picture: Picture, bytes: [UInt8])
        let writer: VideoWriter = try VideoWriter(
            video, playback(fps: script.fps), hasAlpha: video == .webm && !hasOpaqueBackground(), to: file)
        try forEachFrame(reusing: Output(Picture(), [])) { (worker: Worker, output: inout Output) in
            output.bytes = []
            try worker.draw(size: size, into: &output.picture)
            output.bytes = video.frame(from: output.picture)
        } consume: { (_: Moment, output: Output) in
            try writer.add(output.bytes)
        }
        try writer.finish()
    }
}
