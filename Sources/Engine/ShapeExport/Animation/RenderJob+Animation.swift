import ShapeEngine
import ShapeMovies
import ShapeScene
import ShapeSystem

extension RenderJob {
    func writeAnimation(to file: OutputFile) throws {
        switch format {
        case .gif:
            warnOfFrames(longerThan: GIFWriter.longestFrame)
            try writeGIF(to: file.descriptor)
        case .apng:
            warnOfFrames(longerThan: APNGWriter.longestFrame)
            let (job, fps): (RenderJob, Double) = slowed(toAtMost: APNGWriter.highestRate)
            try job.writeAPNG(fps: fps, to: file.descriptor)
        case .webp:
            warnOfFrames(longerThan: WebPWriter.longestFrame)
            let (job, fps): (RenderJob, Double) = slowed(toAtMost: APNGWriter.highestRate)
            try job.writeWebP(fps: fps, to: file.descriptor)
        case .mp4: try writeVideo(.mp4, to: file)
        case .webm: try writeVideo(.webm, to: file)
        case .mov: try writeVideo(.mov, to: file)
        case .pdf: try vectors.pdf { try file.descriptor.write($0) }
        case .lottie, .dotlottie:
            try write(vectors.lottie(isZipped: format == .dotlottie), named: "Lottie file", to: file.descriptor)
        case .svg, .png, .jpg, .rgba: try write(vectors.animatedSVG(), named: "animated SVG", to: file.descriptor)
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
        var job: RenderJob = self
        job.moments = slower
        return (job, min(Double(steps) / seconds, rate))
    }

    private func warnOfFrames(longerThan seconds: Double) {
        guard moments.count > 1, 1 / script.fps > seconds else { return }
        observer.report(
            script.warning(
                "this format shows a frame for at most \(Int(seconds)) seconds, so the animation will play too fast",
                hint: "raise the rate with --fps"))
    }

    /// How many frames may be compressed at once. Each takes about three times its pixels.
    private var compressors: Int { min(jobs, (1 << 28) / (size.width * size.height * 4), 64) }

    private func writeAPNG(fps: Double, to output: FileDescriptor) throws {
        let writer: APNGWriter = APNGWriter(playback(fps: fps), dpi: script.dpi, jobs: compressors, to: output)
        try forEachPicture { try writer.add($0) }
        try writer.finish()
    }

    private func writeWebP(fps: Double, to output: FileDescriptor) throws {
        let writer: WebPWriter = try WebPWriter(playback(fps: fps), quality: quality, jobs: compressors)
        try forEachPicture { (picture: Picture) in
            try writer.add(picture)
            // Putting the file together copies them twice.
            guard 3 * writer.byteCount <= script.options.maxMemory else {
                throw script.memoryError(forAllFramesOf: "WebP file")
            }
        }
        try output.write(writer.finish())
    }

    private func forEachPicture(_ consume: (Picture) throws -> Void) throws {
        try forEachFrame(reusing: StampedPicture()) { (worker: Worker, frame: inout StampedPicture) in
            try worker.draw(size: size, over: &frame)
        } consume: { (_: Moment, frame: StampedPicture) in
            try consume(frame.picture)
        }
    }
}
