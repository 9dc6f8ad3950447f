import ShapeLibrary
import ShapeSystem

extension LoadedScript {
    /// Makes frames on several cores, and hands them over one at a time, in order.
    ///
    /// `produce` turns a worker's scene into an output, and gets an earlier output to overwrite. At most a few more
    /// outputs than workers exist at once. `print` comes in frame order, and the error thrown is the earliest.
    package func run<Output>(
        _ moments: [Moment], jobs: Int, size: PixelSize? = nil, prints: Bool = true, notesLetters: Bool = false,
        reusing empty: Output,
        produce: (Worker, inout Output) throws -> Void, consume: (Moment, Output) throws -> Void
    ) throws {
        let (cores, count, window): (Int, Int, Int) = share(jobs: jobs, among: moments.count, size: size)
        let queue: Monitor<Queue<Output>> = Monitor(Queue(end: moments.count))
        Threads.run(count) { (_: Int) in
            let worker: Worker
            do {
                worker = try takeWorker()
            } catch {
                return queue.update { $0.stop(with: error) }
            }
            worker.threads = max(1, cores / count)
            worker.frames.noteLetters(notesLetters)
            queue.update { $0.workers.append(worker) }
            while let index = queue.update(when: { $0.hasRoom(window) }, { $0.claim() }) {
                let frame: QueuedFrame<Output> = queue.update { $0.spares.popLast() } ?? QueuedFrame(empty)
                frame.index = index
                frame.failure = nil
                do {
                    try worker.makeScene(at: moments[index].time)
                    try produce(worker, &frame.output)
                } catch {
                    frame.failure = worker.explain(error)
                }
                frame.printed = prints ? worker.printed : ""
                var next: QueuedFrame<Output>? = queue.update { $0.deposit(frame) }
                while let ready = next {
                    let error: (any Error)? = deliver(ready) { try consume(moments[ready.index], ready.output) }
                    next = queue.update { $0.retire(ready, error: error) }
                }
            }
        }
        let (workers, error): ([Worker], (any Error)?) = queue.update { ($0.workers, $0.error) }
        workers.forEach(giveBack)
        if let error { throw error }
    }

    /// How many cores may be used, how many frames may be made at once, and how many may exist.
    package func share(jobs: Int, among frames: Int, size: PixelSize?) -> (cores: Int, workers: Int, window: Int) {
        // Huge frames share the cores within one frame instead, so that memory does not grow with the cores.
        let frameBytes: Int = size.map { $0.width * $0.height * 4 } ?? 1
        let room: Int = max(1, (1 << 30) / frameBytes)
        let cores: Int = min(max(jobs, 1), 256, Threads.mostThatFit(eachUsing: options.maxMemory))
        // A container ends the process that passes its memory limit, with no error to catch.
        let fitting: Double =
            ControlGroup.current.bytes / Double(min(max(options.maxMemory, 1), 1 << 40) + 2 * frameBytes)
        let count: Int = min(cores, frames, room, max(1, Int(min(fitting, 256))))
        return (cores, count, min(count + (count + 1) / 2, room))
    }

    private func deliver<Output>(_ frame: QueuedFrame<Output>, _ consume: () throws -> Void) -> (any Error)? {
        if !frame.printed.isEmpty { options.print(frame.printed) }
        do {
            if frame.failure == nil { try consume() }
            return frame.failure
        } catch {
            return error
        }
    }
}

/// It is a class so that its output has one owner, and is overwritten in place instead of copied.
private final class QueuedFrame<Output> {
    var index: Int = 0
    var output: Output
    var printed: String = ""
    var failure: EngineError?

    init(_ output: Output) { self.output = output }
}

/// Frames on their way out. Whichever worker finishes the next one in order delivers it, and any that wait behind it.
private struct Queue<Output> {
    var end: Int
    var workers: [Worker] = []
    var spares: [QueuedFrame<Output>] = []
    private(set) var error: (any Error)?
    private var claimed: Int = 0
    private var delivered: Int = 0
    private var waiting: [Int: QueuedFrame<Output>] = [:]

    init(end: Int) { self.end = end }

    func hasRoom(_ window: Int) -> Bool { claimed >= end || claimed - delivered < window }

    mutating func claim() -> Int? {
        guard claimed < end else { return nil }
        claimed += 1
        return claimed - 1
    }

    /// Gives the frame back if its turn has come.
    mutating func deposit(_ frame: QueuedFrame<Output>) -> QueuedFrame<Output>? {
        guard error == nil else { return nil }
        if frame.failure != nil { end = min(end, claimed) }
        if frame.index == delivered { return frame }
        waiting[frame.index] = frame
        return nil
    }

    /// Gives the next frame if it is ready.
    mutating func retire(_ frame: QueuedFrame<Output>, error: (any Error)?) -> QueuedFrame<Output>? {
        if let error { stop(with: error) }
        guard self.error == nil else { return nil }
        spares.append(frame)
        delivered += 1
        return waiting.removeValue(forKey: delivered)
    }

    mutating func stop(with error: any Error) {
        self.error = self.error ?? error
        end = 0
        for worker in workers { worker.setCancelled(true) }
    }
}
