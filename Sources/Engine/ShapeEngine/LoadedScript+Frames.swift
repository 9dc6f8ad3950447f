import ShapeScene
import ShapeSystem

extension LoadedScript {
    package func picture(at time: Double, size: PixelSize, prints: Bool = true) throws(EngineError) -> Picture {
        try withFrame(at: time, prints: prints) { (worker: Worker) in
            var picture: Picture = Picture()
            try worker.draw(size: size, into: &picture)
            return picture
        }
    }

    /// Makes the scene of one moment, and hands it to `body` on a deep stack.
    package func withFrame<Output>(at time: Double, prints: Bool = true, _ body: (Worker) throws -> Output)
        throws(EngineError) -> Output
    {
        guard time.isFinite else { throw EngineError("the time must be a finite number", cause: .options) }
        return try Threads.withDeepStack { () throws(EngineError) in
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

    func takeWorker() throws(EngineError) -> Worker {
        if let idle = idleWorkers.update({ $0.popLast() }) { return idle }
        return try Worker(loaded, options: options, settings: header.settings)
    }

    func giveBack(_ worker: Worker) {
        worker.setCancelled(false)
        idleWorkers.update { $0.append(worker) }
    }
}
