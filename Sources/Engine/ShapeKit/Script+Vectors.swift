import ShapeEngine
import ShapeSyntax
import ShapeSystem

extension Script {
    /// The whole timeline as one SVG document that plays by itself.
    public func animatedSVG(scale: Double = 1, jobs: Int? = nil) throws(ShapeError) -> String {
        try withPublicErrors { () throws(EngineError) in
            String(decoding: try timeline(size: engine.svgSize(scale: scale), jobs: jobs).animatedSVG(), as: UTF8.self)
        }
    }

    /// The whole timeline as the JSON text of a Lottie file.
    public func lottie(scale: Double = 1, jobs: Int? = nil) throws(ShapeError) -> String {
        try withPublicErrors { () throws(EngineError) in
            String(decoding: try timeline(size: engine.pixelSize(scale: scale), jobs: jobs).lottie(), as: UTF8.self)
        }
    }

    /// The bytes of a PDF file with one page for each time, in seconds.
    public func pdf(at times: [Double] = [0], scale: Double = 1, jobs: Int? = nil) throws(ShapeError) -> [UInt8] {
        try withPublicErrors { () throws(EngineError) in
            guard !times.isEmpty, times.allSatisfy(\.isFinite) else {
                throw EngineError("a PDF needs one or more times, and each must be a finite number", cause: .options)
            }
            let export: VectorExport = VectorExport(
                engine, moments: times.map(engine.moment), size: try engine.printSize(scale: scale),
                jobs: jobs ?? Threads.usableCores)
            return try export.pdf()
        }
    }

    private func timeline(size: PixelSize, jobs: Int?) throws(EngineError) -> VectorExport {
        VectorExport(
            engine, moments: try engine.allMoments(), size: size, jobs: jobs ?? Threads.usableCores)
    }
}
