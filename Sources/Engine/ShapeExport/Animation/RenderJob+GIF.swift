import ShapeEngine
import ShapeMovies
import ShapeScene
import ShapeSystem

extension RenderJob {
    /// The most frames that are drawn to choose the palette.
    private static let paletteSamples: Int = 512

    func writeGIF(to output: FileDescriptor) throws {
        let (job, fps): (RenderJob, Double) = slowed(toAtMost: GIFWriter.highestRate)
        try job.writeGIF(fps: fps, to: output)
    }

    private func writeGIF(fps: Double, to output: FileDescriptor) throws {
        typealias Output = (picture: Picture, mapper: PaletteMapper?, indexes: [UInt8])
        let palette: Palette = try choosePalette()
        let writer: GIFWriter = try GIFWriter(playback(fps: fps), palette: palette, to: output)
        try forEachFrame(reusing: Output(Picture(), nil, [])) { (worker: Worker, output: inout Output) in
            try worker.draw(size: size, into: &output.picture)
            let mapper: PaletteMapper = output.mapper ?? PaletteMapper(palette)
            output.mapper = mapper
            output.indexes = mapper.indexes(of: output.picture)
        } consume: { (_: Moment, output: Output) in
            try writer.add(output.indexes)
        }
        let isWholeLoop: Bool = script.loops && script.duration > 0 && moments.count == script.frameCount
        try writer.finish(at: isWholeLoop ? script.duration : Double(moments.count) / fps)
    }

    private func choosePalette() throws -> Palette {
        let count: Int = min(moments.count, Self.paletteSamples)
        let samples: [Moment] = (0..<count).map { moments[$0 * (moments.count - 1) / max(count - 1, 1)] }
        var census: ColorCensus = ColorCensus()
        // The second pass meets any error again, and reports the earliest, after what the script printed.
        try? script.run(samples, jobs: jobs, size: size, prints: false, reusing: Picture()) {
            (worker: Worker, picture: inout Picture) in
            try worker.draw(size: size, into: &picture)
        } consume: { (_: Moment, picture: Picture) in
            census.add(picture)
        }
        return try Palette(census)
    }
}
