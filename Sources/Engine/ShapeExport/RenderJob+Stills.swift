import ShapeCodecs
import ShapeEngine
import ShapeScene

extension RenderJob {
    /// Gives each frame as a file of its own.
    func forEachEncodedFrame(_ consume: (Moment, [UInt8]) throws -> Void) throws {
        guard format != .pdf else { return try vectors.pdfSeries(consume) }
        typealias Output = (frame: StampedPicture, file: [UInt8])
        try forEachFrame(reusing: Output(StampedPicture(), [])) { (worker: Worker, output: inout Output) in
            if format != .svg { try worker.draw(size: size, over: &output.frame) }
            switch format {
            case .svg: output.file = try worker.svg(size: size)
            case .jpg: output.file = try output.frame.picture.jpeg(quality: quality, dpi: script.dpi)
            case .webp: output.file = try WebP.still(output.frame.picture, quality: quality)
            // One file is worth a smaller size, and a series is worth speed.
            case .png where destination.isSeries:
                worker.pngSeries.encode(output.frame, dpi: script.dpi, into: &output.file)
            case .png:
                PNGEncoder(effort: .small).encode(
                    output.frame.picture, dpi: script.dpi, threads: worker.threads, into: &output.file)
            default: break
            }
        } consume: { (moment: Moment, output: Output) in
            try consume(moment, format == .rgba ? output.frame.picture.bytes : output.file)
        }
    }
}
