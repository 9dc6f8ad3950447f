import ShapeEngine
import ShapeMovies
import ShapeScene
import ShapeSystem

extension RenderJob {
    func writeAnimation(to file: OutputFile) throws {
        switch format {
        case .gif: try writeGIF(to: file.descriptor)
        case .apng:
            let (job, fps): (RenderJob, Double) = slowed(toAtMost: APNGWriter.highestRate)
            try job.writeAPNG(fps: fps, to: file.descriptor)
        case .mp4: try writeVideo(.mp4, to: file)
        case .webm: try writeVideo(.webm, to: file)
        case .svg, .png, .rgba: try Threads.withDeepStack { try writeAnimatedSVG(to: file.descriptor) }
        }
    }

    func playback(fps: Double) -> Playback {
        Playback(width: size.width, height: size.height, frameCount: moments.count, fps: fps, loops: script.loops)
    }

    /// The same stretch of time at a rate that a format can play.
    func slowed(toAtMost rate: Double) -> (job: RenderJob, fps: Double) {
        guard script.fps > rate, moments.count > 1 else { return (self, script.fps) }
        // Drawing at other times keeps motion even, where dropping frames would make it stutter.
        let seconds: Double = Double(moments.count - (script.loops ? 0 : 1)) / script.fps
        let steps: Int = max(Int(seconds * rate + 1e-6), 1)
        var slower: [Moment] = (0..<steps).map {
            script.moment(at: moments[0].time + seconds * Double($0) / Double(steps))
        }
        if !script.loops { slower += moments.suffix(1) }
        let job: RenderJob = RenderJob(
            script: script, moments: slower, size: size, format: format, destination: destination, jobs: jobs,
            observer: observer)
        return (job, min(Double(steps) / seconds, rate))
    }

    private func writeAPNG(fps: Double, to output: FileDescriptor) throws {
        // Each frame that is being compressed takes about three times its pixels.
        let room: Int = (1 << 28) / (size.width * size.height * 4)
        let writer: APNGWriter = APNGWriter(playback(fps: fps), jobs: min(jobs, room, 64), to: output)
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
            isOpaque = worker.scene.background.alpha >= 1 && !worker.scene.erases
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
