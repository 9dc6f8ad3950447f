import ShapeCodecs
import ShapeEngine
import ShapeLibrary
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// Hears how a render is going. It is called from one thread at a time.
package protocol RenderObserver {
    func advance(done: Int, of total: Int)
    func report(_ diagnostic: SourceDiagnostic)
}

/// Draws some moments of a script into a file, a stream or numbered files.
package struct RenderJob {
    package let script: LoadedScript
    package let moments: [Moment]
    package let size: PixelSize
    package let format: OutputFormat
    /// `-` is standard output.
    package let path: String
    package let jobs: Int
    package let observer: any RenderObserver

    package init(
        script: LoadedScript, moments: [Moment], size: PixelSize, format: OutputFormat, path: String, jobs: Int,
        observer: any RenderObserver
    ) {
        self.script = script
        self.moments = moments
        self.size = size
        self.format = format
        self.path = path
        self.jobs = jobs
        self.observer = observer
    }

    package func run() throws {
        if let pattern = FramePattern(path) { return try writeNumberedFiles(pattern) }
        guard !moments.isEmpty || format == .rgba else {
            throw EngineError(
                "this shard has no frames, so there is no \(format.rawValue) file to write", hint: "use fewer shards",
                cause: .options)
        }
        guard moments.count == 1 || format != .png else {
            throw EngineError(
                "a png file holds one frame, but \(moments.count) are asked for",
                hint: "write numbered files, as in -o out/%04d.png, or an apng", cause: .options)
        }
        try write(to: path) { (file: OutputFile) in
            if format == .rgba || (moments.count == 1 && format.canBeNumbered) {
                try forEachEncodedFrame { (_: Moment, bytes: [UInt8]) in try file.descriptor.write(bytes) }
            } else {
                try writeAnimation(to: file)
            }
        }
    }

    /// Makes the frames in parallel, and reports progress as `consume` takes them in order.
    func forEachFrame<Output>(
        reusing empty: Output, produce: (Worker, inout Output) throws -> Void, consume: (Moment, Output) throws -> Void
    ) throws {
        var done: Int = 0
        try script.run(moments, jobs: jobs, size: size, reusing: empty, produce: produce) {
            (moment: Moment, output: Output) in
            try consume(moment, output)
            done += 1
            observer.advance(done: done, of: moments.count)
        }
    }

    private func writeNumberedFiles(_ pattern: FramePattern) throws {
        guard format.canBeNumbered else {
            throw EngineError("numbered files can be png, svg or rgba, but not \(format.rawValue)", cause: .options)
        }
        try forEachEncodedFrame { (moment: Moment, bytes: [UInt8]) in
            try write(to: pattern.path(for: moment.frame)) { try $0.descriptor.write(bytes) }
        }
    }

    private func forEachEncodedFrame(_ consume: (Moment, [UInt8]) throws -> Void) throws {
        try forEachFrame(reusing: (picture: Picture(), file: [UInt8]())) {
            (worker: Worker, output: inout (picture: Picture, file: [UInt8])) in
            guard format != .svg else {
                output.file = try worker.svg(size: size)
                return
            }
            try worker.draw(size: size, into: &output.picture)
            guard format == .png else { return }
            output.file.removeAll(keepingCapacity: true)
            // One file is worth a smaller size, and a series is worth speed.
            let encoder: PNGEncoder = FramePattern(path) == nil ? PNGEncoder(effort: .small) : worker.pngEncoder
            encoder.encode(output.picture, into: &output.file)
        } consume: { (moment: Moment, output: (picture: Picture, file: [UInt8])) in
            try consume(moment, format == .rgba ? output.picture.bytes : output.file)
        }
    }

    private func write(to path: String, _ body: (OutputFile) throws -> Void) throws {
        do {
            try requireNotInput(path)
            let file: OutputFile = try OutputFile(path: path)
            try body(file)
            // Images and data files become known only as frames read them.
            try requireNotInput(path)
            try file.commit()
        } catch let error as SystemError {
            throw EngineError(cannotWrite: path, error)
        }
    }

    private func requireNotInput(_ path: String) throws {
        guard path != "-", script.options.dependencies.contains(fileAt: path) else { return }
        throw EngineError(
            "the output '\(path)' is the script itself, or a file that it reads", hint: "choose another name with -o",
            cause: .options)
    }
}

extension EngineError {
    package init(cannotWrite path: String, _ error: SystemError) {
        self.init("cannot write \(path == "-" ? "to standard output" : "'\(path)'"): \(error)", cause: .system)
    }
}
