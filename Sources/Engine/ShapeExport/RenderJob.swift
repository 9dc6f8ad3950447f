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
    package var moments: [Moment]
    package let size: PixelSize
    package let format: OutputFormat
    package let destination: Destination
    package let jobs: Int
    package let observer: any RenderObserver
    package var quality: Quality = .good
    /// The path of a sound track, for a format that has sound.
    package var audio: String?

    package init(
        script: LoadedScript, moments: [Moment], size: PixelSize, format: OutputFormat, destination: Destination,
        jobs: Int, observer: any RenderObserver
    ) {
        self.script = script
        self.moments = moments
        self.size = size
        self.format = format
        self.destination = destination
        self.jobs = jobs
        self.observer = observer
    }

    package func run() throws {
        try size.requireMemory(forCopies: format.frameCopies)
        guard format != .webp || max(size.width, size.height) <= WebP.largestSide else {
            throw EngineError(
                "a WebP file has at most \(Spelling.grouped(WebP.largestSide)) pixels on a side",
                hint: "scale it down with --scale or --width", cause: .options)
        }
        switch destination {
        case .file(let path): try writeFile(path)
        case .series(let pattern): try writeNumberedFiles(pattern)
        }
    }

    private func writeFile(_ path: String) throws {
        guard !moments.isEmpty || format == .rgba else {
            throw EngineError(
                "this shard has no frames, so there is no \(format.rawValue) file to write", hint: "use fewer shards",
                cause: .options)
        }
        guard moments.count == 1 || !format.holdsOneFrame else {
            throw EngineError(
                "a \(format.rawValue) file holds one frame, but \(moments.count) are asked for",
                hint: "write numbered files, as in -o out/%04d.\(format.extension), or an apng", cause: .options)
        }
        try requireNoInput(among: [path])
        let file: OutputFile = try write(to: path) { (file: OutputFile) in
            if format == .rgba || (moments.count == 1 && format.canBeNumbered) {
                try forEachEncodedFrame { (_: Moment, bytes: [UInt8]) in try file.descriptor.write(bytes) }
            } else {
                try writeAnimation(to: file)
            }
        }
        try commit([(path, file)])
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
            throw EngineError(
                "numbered files can be \(Spelling.list(OutputFormat.allCases.filter(\.canBeNumbered).map(\.rawValue))), but not \(format.rawValue)",
                cause: .options)
        }
        var files: [(path: String, file: OutputFile)] = []
        try forEachEncodedFrame { (moment: Moment, bytes: [UInt8]) in
            let path: String = pattern.path(for: moment.frame)
            files.append((path, try write(to: path) { try $0.descriptor.write(bytes) }))
        }
        try commit(files)
    }

    /// The file is whole, but not yet in its place.
    private func write(to path: String, _ body: (OutputFile) throws -> Void) throws -> OutputFile {
        do {
            let file: OutputFile = try OutputFile(path: path)
            try body(file)
            try file.close()
            return file
        } catch let error as SystemError {
            throw EngineError(cannotWrite: path, error)
        }
    }

    /// Images and data files become known only as frames read them, so nothing is replaced before the last is drawn.
    private func commit(_ files: [(path: String, file: OutputFile)]) throws(EngineError) {
        try requireNoInput(among: files.map(\.path))
        for (path, file) in files {
            do {
                try file.commit()
            } catch {
                throw EngineError(cannotWrite: path, error)
            }
        }
    }

    private func requireNoInput(among paths: [String]) throws(EngineError) {
        guard let path = script.options.dependencies.firstFile(among: paths.filter { $0 != "-" }) else { return }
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
