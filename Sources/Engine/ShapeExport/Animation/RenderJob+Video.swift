import ShapeEngine
import ShapeMovies
import ShapeScene
import ShapeSystem

extension RenderJob {
    func writeVideo(_ video: VideoFormat, to file: OutputFile) throws {
        typealias Output = (drawn: StampedPicture, converted: VideoFrame)
        let command: VideoCommand = VideoCommand(
            video, playback(fps: script.fps), quality: quality, hasAlpha: video != .mp4 && !hasOpaqueBackground(),
            audio: audio.map { ($0, moments[0].time) })
        let writer: VideoWriter = try VideoWriter(command, to: file)
        try forEachFrame(reusing: Output(StampedPicture(), VideoFrame(for: command))) {
            (worker: Worker, output: inout Output) in
            try worker.draw(size: size, over: &output.drawn)
            output.converted.update(from: output.drawn)
        } consume: { (_: Moment, output: Output) in
            try writer.add(output.converted.isConverted ? output.converted.bytes : output.drawn.picture.bytes)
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
}
