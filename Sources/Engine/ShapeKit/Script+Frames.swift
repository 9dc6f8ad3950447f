import ShapeEngine
import ShapeScene
import ShapeSystem

extension Script {
    /// Draws one moment, in seconds.
    public func pixels(at time: Double = 0, scale: Double = 1) throws(ShapeError) -> Pixels {
        try withPublicErrors { () throws(EngineError) in
            Pixels(try engine.picture(at: time, size: engine.pixelSize(scale: scale)))
        }
    }

    /// One moment as a still SVG document.
    public func svg(at time: Double = 0, scale: Double = 1) throws(ShapeError) -> String {
        try withPublicErrors { () throws(EngineError) in
            let size: PixelSize = try engine.svgSize(scale: scale)
            return String(decoding: try engine.withFrame(at: time) { try $0.svg(size: size) }, as: UTF8.self)
        }
    }

    /// Draws the whole timeline on `jobs` cores, or on all. `body` gets the frames one at a time, in order, on threads
    /// other than the caller's. Throws the earliest frame's `ShapeError`, or what `body` throws.
    public func forEachFrame(
        scale: Double = 1, jobs: Int? = nil, _ body: (_ frame: Int, _ pixels: Pixels) throws -> Void
    ) throws {
        do {
            let size: PixelSize = try engine.pixelSize(scale: scale)
            try size.requireMemory(forCopies: 1)
            try engine.run(
                engine.allMoments(), jobs: jobs ?? Threads.usableCores, size: size, reusing: StampedPicture()
            ) {
                (worker: Worker, frame: inout StampedPicture) in
                try worker.draw(size: size, over: &frame)
            } consume: { (moment: Moment, frame: StampedPicture) in
                try body(moment.frame, Pixels(frame.picture))
            }
        } catch let error as EngineError {
            throw ShapeError(error)
        }
    }
}
