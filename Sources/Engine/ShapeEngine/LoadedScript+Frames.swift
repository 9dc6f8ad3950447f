import ShapeLibrary
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension LoadedScript {
    package func picture(at time: Double, size: PixelSize, prints: Bool = true) throws(EngineError) -> Picture {
        // Callers go on to compare it or to encode it.
        try size.requireMemory(forCopies: 4)
        return try withFrame(at: time, prints: prints) { (worker: Worker) in
            var picture: Picture = Picture()
            try worker.draw(size: size, into: &picture)
            return picture
        }
    }

    /// Makes the scene of one moment, and hands it to `body` on a deep stack.
    ///
    /// With `tracesCalls` the worker is a new one, since the others have cached constants without tracing them.
    package func withFrame<Output>(
        at time: Double, prints: Bool = true, tracesCalls: Bool = false, _ body: (Worker) throws -> Output
    ) throws(EngineError) -> Output {
        guard time.isFinite else { throw EngineError("the time must be a finite number", cause: .options) }
        return try Threads.withDeepStack { () throws(EngineError) in
            let worker: Worker = try tracesCalls ? newWorker() : takeWorker()
            if tracesCalls { worker.frames.traceCalls() }
            defer {
                if prints, !worker.printed.isEmpty { options.print(worker.printed) }
                if !tracesCalls { giveBack(worker) }
            }
            worker.useAllCores()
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

    func takeWorker() throws(EngineError) -> Worker {
        if let idle = idleWorkers.update({ $0.popLast() }) { return idle }
        return try newWorker()
    }

    private func newWorker() throws(EngineError) -> Worker {
        try Worker(loaded, options: options, header: header)
    }

    func giveBack(_ worker: Worker) {
        worker.setCancelled(false)
        worker.frames.noteLetters(false)
        idleWorkers.update { $0.append(worker) }
    }
}
