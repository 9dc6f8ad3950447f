import ShapeEngine
import ShapeMovies
import ShapeScene
import ShapeSystem

extension RenderJob {
    /// The most frames that are drawn to choose the palette.
    private static let paletteSamples: Int = 512

    func writeGIF(to output: FileDescriptor) throws {
        guard script.fps > GIFWriter.highestRate, moments.count > 1 else {
            return try writeGIF(fps: script.fps, to: output)
        }
        // Drawing at other times keeps motion even, where dropping frames would make it stutter.
        let seconds: Double = Double(moments.count - (script.loops ? 0 : 1)) / script.fps
        let steps: Int = max(Int(seconds * GIFWriter.highestRate + 1e-6), 1)
        var slower: [Moment] = (0..<steps).map {
            script.moment(at: moments[0].time + seconds * Double($0) / Double(steps))
        }
        if !script.loops { slower += moments.suffix(1) }
        let job: RenderJob = RenderJob(
            script: script, moments: slower, size: size, format: format, destination: destination, jobs: jobs,
            observer: observer)
        try job.writeGIF(fps: min(Double(steps) / seconds, GIFWriter.highestRate), to: output)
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
