import ShapeCodecs
import ShapeEngine
import ShapeScene

extension RenderJob {
    /// Gives each frame as a file of its own.
    func forEachEncodedFrame(_ consume: (Moment, [UInt8]) throws -> Void) throws {
        guard format != .pdf else { return try vectors.pdfSeries(consume) }
        try forEachFrame(reusing: (picture: Picture(), file: [UInt8]())) {
            (worker: Worker, output: inout (picture: Picture, file: [UInt8])) in
            if format != .svg { try worker.draw(size: size, into: &output.picture) }
            switch format {
            case .svg: output.file = try worker.svg(size: size)
            case .jpg: output.file = try output.picture.jpeg(quality: quality, dpi: script.dpi)
            case .webp: output.file = try WebP.still(output.picture, quality: quality)
            case .png:
                // One file is worth a smaller size, and a series is worth speed.
                let encoder: PNGEncoder = destination.isSeries ? worker.pngEncoder : PNGEncoder(effort: .small)
                encoder.encode(output.picture, dpi: script.dpi, into: &output.file)
            default: break
            }
        } consume: { (moment: Moment, output: (picture: Picture, file: [UInt8])) in
            try consume(moment, format == .rgba ? output.picture.bytes : output.file)
        }
    }
}
