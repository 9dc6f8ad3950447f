import ShapeCodecs
import ShapeScene
import ShapeSystem

/// A drawn frame.
public struct Pixels: Sendable, Equatable {
    public let width: Int
    public let height: Int
    /// R, G, B and A for each pixel: 8 bits a channel, sRGB, straight alpha, top row first.
    public let rgba: [UInt8]

    init(_ picture: Picture) { (width, height, rgba) = (picture.width, picture.height, picture.bytes) }

    /// The bytes of a PNG file.
    public func png() -> [UInt8] {
        var file: [UInt8] = []
        PNGEncoder(effort: .small).encode(Picture(width: width, height: height, bytes: rgba), into: &file)
        return file
    }
}

extension Script {
    /// Draws one moment, in seconds.
    public func pixels(at time: Double = 0, scale: Double = 1) throws(ShapeError) -> Pixels {
        Pixels(try picture(at: time, size: pixelSize(scale: scale)))
    }

    /// One moment as a still SVG document.
    public func svg(at time: Double = 0, scale: Double = 1) throws(ShapeError) -> String {
        let size: PixelSize = try pixelSize(scale: scale)
        return String(decoding: try withFrame(at: time) { try $0.svg(size: size) }, as: UTF8.self)
    }

    /// Draws the whole timeline on `jobs` cores, or on all. `body` gets the frames one at a time, in order, on threads
    /// other than the caller's. Throws the earliest frame's `ShapeError`, or what `body` throws.
    public func forEachFrame(
        scale: Double = 1, jobs: Int? = nil, _ body: (_ frame: Int, _ pixels: Pixels) throws -> Void
    ) throws {
        let size: PixelSize = try pixelSize(scale: scale)
        try run(allMoments(), jobs: jobs ?? Threads.usableCores, size: size, reusing: Picture()) {
            (worker: Worker, picture: inout Picture) in
            try worker.draw(size: size, into: &picture)
        } consume: { (moment: Moment, picture: Picture) in
            try body(moment.frame, Pixels(picture))
        }
    }

    package func picture(at time: Double, size: PixelSize, prints: Bool = true) throws(ShapeError) -> Picture {
        try withFrame(at: time, prints: prints) { (worker: Worker) in
            var picture: Picture = Picture()
            try worker.draw(size: size, into: &picture)
            return picture
        }
    }

    /// Makes the scene of one moment, and hands it to `body` on a deep stack.
    package func withFrame<Output>(at time: Double, prints: Bool = true, _ body: (Worker) throws -> Output)
        throws(ShapeError) -> Output
    {
        guard time.isFinite else { throw ShapeError("the time must be a finite number", cause: .options) }
        return try Threads.withDeepStack { () throws(ShapeError) in
            let worker: Worker = try takeWorker()
            defer {
                if prints, !worker.printed.isEmpty { options.print(worker.printed) }
                giveBack(worker)
            }
            worker.threads = min(Threads.usableCores, Threads.mostThatFit(eachUsing: options.maxMemory))
            do {
                try worker.makeScene(at: time)
                return try body(worker)
            } catch {
                throw worker.explain(error)
            }
        }
    }

    /// Whether the latest frames read the clock.
    package var hasReadClock: Bool { idleWorkers.update { $0.contains(where: \.frames.hasReadClock) } }

    func takeWorker() throws(ShapeError) -> Worker {
        if let idle = idleWorkers.update({ $0.popLast() }) { return idle }
        return try Worker(loaded, options: options, settings: header.settings)
    }

    func giveBack(_ worker: Worker) {
        worker.setCancelled(false)
        idleWorkers.update { $0.append(worker) }
    }
}
