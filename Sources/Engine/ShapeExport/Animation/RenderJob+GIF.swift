import ShapeEngine
import ShapeMovies
import ShapeScene
import ShapeSystem

extension RenderJob {
    /// The most frames that are drawn to choose the palette.
    private static let paletteSamples: Int = 512
    private static let firstSamples: Int = 4
    /// A frame that is drawn small keeps at least so many pixels on a side.
    private static let smallSide: Int = 160

    func writeGIF(to output: FileDescriptor) throws {
        let (job, fps): (RenderJob, Double) = slowed(toAtMost: GIFWriter.highestRate)
        try job.writeGIF(fps: fps, to: output)
    }

    private func writeGIF(fps: Double, to output: FileDescriptor) throws {
        typealias Output = (frame: StampedPicture, mapper: PaletteMapper?)
        let palette: Palette = try choosePalette()
        let writer: GIFWriter = GIFWriter(playback(fps: fps), palette: palette, to: output)
        try forEachFrame(reusing: Output(StampedPicture(), nil)) { (worker: Worker, output: inout Output) in
            try worker.draw(size: size, over: &output.frame)
            if output.mapper == nil { output.mapper = try PaletteMapper(palette, quality: quality) }
            output.mapper?.update(from: output.frame)
        } consume: { (_: Moment, output: Output) in
            if let mapper = output.mapper { try writer.add(mapper.indexes) }
        }
        let isWholeLoop: Bool = script.loops && script.duration > 0 && moments.count == script.frameCount
        try writer.finish(at: isWholeLoop ? script.duration : Double(moments.count) / fps)
    }

    /// A few frames tell whether the colours are so many that no single one matters. If so, the others are drawn small.
    private func choosePalette() throws -> Palette {
        typealias Sample = (frame: StampedPicture, marks: [UInt32])
        let samples: [Moment] = Self.spread(Self.paletteSamples, over: moments)
        let first: [Moment] = Self.spread(Self.firstSamples, over: samples)
        var census: ColorCensus = ColorCensus()
        func count(_ moments: [Moment], shrunkBy factor: Int) {
            let size: PixelSize = PixelSize(
                width: (size.width - 1) / factor + 1, height: (size.height - 1) / factor + 1)
            // The second pass meets any error again, and reports the earliest, after what the script printed.
            try? script.run(moments, jobs: jobs, size: size, prints: false, reusing: Sample(StampedPicture(), [])) {
                (worker: Worker, sample: inout Sample) in
                try worker.draw(size: size, over: &sample.frame)
                if factor > 1 { sample.marks = worker.scene.opaqueColors }
            } consume: { (_: Moment, sample: Sample) in
                census.add(sample.frame.picture, weight: factor * factor)
                census.add(marks: sample.marks)
            }
        }
        count(first, shrunkBy: 1)
        count(
            samples.filter { !first.contains($0) },
            shrunkBy: census.isRich ? max(min(size.width, size.height) / Self.smallSide, 1) : 1)
        return try Palette(census)
    }

    private static func spread(_ most: Int, over moments: [Moment]) -> [Moment] {
        let count: Int = min(moments.count, most)
        return (0..<count).map { moments[$0 * (moments.count - 1) / max(count - 1, 1)] }
    }
}

extension Scene {
    /// The pixels of its plain paints, each once.
    fileprivate var opaqueColors: [UInt32] {
        var colors: Set<UInt32> = []
        for case .shape(let shape) in nodes {
            if case .color(let color) = shape.paint, color.alpha * shape.opacity >= 1 { colors.insert(color.pixel) }
        }
        return colors.sorted()
    }
}
