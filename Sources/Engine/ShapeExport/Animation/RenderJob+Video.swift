import ShapeEngine
import ShapeMovies
import ShapeScene
import ShapeSystem

extension RenderJob {
    func writeVideo(_ video: VideoFormat, to file: OutputFile) throws {
        typealias Output = (picture: Picture, bytes: [UInt8])
        let command: VideoCommand = VideoCommand(
            video, playback(fps: script.fps), quality: quality, hasAlpha: video != .mp4 && !hasOpaqueBackground(),
            audio: audio.map { ($0, moments[0].time) })
        let writer: VideoWriter = try VideoWriter(command, to: file)
        try forEachFrame(reusing: Output(Picture(), [])) { (worker: Worker, output: inout Output) in
            output.bytes = []
            try worker.draw(size: size, into: &output.picture)
            output.bytes = video.frame(from: output.picture)
        } consume: { (_: Moment, output: Output) in
            try writer.add(output.bytes)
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
