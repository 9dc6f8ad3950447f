import ShapeCodecs
import ShapeEngine
import ShapeExport
import ShapeLibrary
import ShapeSyntax
import ShapeSystem

/// What the flags of `render` ask for.
struct RenderRequest {
    let path: String
    private let destination: Destination
    private let format: OutputFormat
    private let quality: Quality
    private let frames: FrameRange?
    private let shard: (index: Int, count: Int)?
    private let arguments: Arguments

    init(_ arguments: Arguments) throws {
        try arguments.forbid(.time, with: .frames)
        if !arguments.has(.each) { try arguments.forbid(.time, with: .shard) }
        self.arguments = arguments
        quality = try arguments.choice(.quality) ?? .good
        frames = try arguments.value(.frames, expected: FrameRange.forms, FrameRange.init)
        shard = try arguments.value(.shard, expected: "I/N with I from 1 to N, such as 2/4") { (text: String) in
            let parts: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map {
                Int32($0).map(Int.init)
            }
            guard parts.count == 2, let index = parts[0], let count = parts[1], index >= 1, index <= count else {
                return nil
            }
            return (index, count)
        }
        let chosen: OutputFormat? = arguments[.format] == "jpeg" ? .jpg : try arguments.choice(.format)
        guard arguments[.output] != "", arguments.has(.output) || arguments.operands[0] != "-" else {
            throw EngineError(usage: "the output needs a name", hint: "write -o FILE")
        }
        path = arguments[.output] ?? "\(FilePath.stem(of: arguments.operands[0])).\((chosen ?? .svg).extension)"
        destination = arguments.has(.output) ? Destination(path) : .file(path)
        guard let format = chosen ?? OutputFormat(extension: FilePath.extension(of: path)) else {
            throw EngineError(
                usage: path == "-" ? "-o - needs --format" : "the name '\(path)' does not tell the format",
                hint:
                    "\(path == "-" ? "the formats are" : "end it with one of these, or give --format:") \(Spelling.list(OutputFormat.allCases.map(path == "-" ? \.rawValue : \.extension)))"
            )
        }
        self.format = format
        guard format.hasSound || !arguments.has(.audio) else {
            throw EngineError(usage: "\(format.rawValue) has no sound", hint: "--audio is for mp4, webm and mov")
        }
        guard path != "-" || format.isText || !FileDescriptor.standardOutput.isTerminal else {
            throw EngineError(
                usage: "\(format.rawValue) is binary, and standard output is a terminal",
                hint: "pipe it to a program, or write a file with -o")
        }
    }

    /// A still shows `stillTime` unless the flags choose a moment.
    func run(_ script: LoadedScript, console: Console, stillTime: Double = 0) throws {
        defer { console.endProgress() }
        if let audio = arguments[.audio] { try RenderRequest.require(audio: audio, for: script) }
        if let rows = arguments[.each] {
            let batch: RowBatch = try RowBatch(script, rows: rows, destination: destination, observer: console)
            console.count(progressIn: "rows")
            return try batch.run(share(of: 0..<batch.rowCount), jobs: arguments.jobs()) {
                try job(for: $0, stillTime: stillTime, destination: $1, jobs: $2, observer: $3)
            }
        }
        try job(for: script, stillTime: stillTime, destination: destination, jobs: arguments.jobs(), observer: console)
            .run()
        guard script.duration == 0, !arguments.has(.time), stillTime == 0, script.hasReadClock else { return }
        console.report(
            SourceDiagnostic(
                "the scene reads the clock but has no duration, so this is one frame",
                hint: "write scene(duration: 2s), or give --duration or --time", severity: .note))
    }

    private func job(
        for script: LoadedScript, stillTime: Double, destination: Destination, jobs: Int, observer: any RenderObserver
    ) throws -> RenderJob {
        var job: RenderJob = try RenderJob(
            script: script, moments: moments(of: script, stillTime: stillTime),
            size: format.size(of: script, scale: arguments.scale(of: script)),
            format: format, destination: destination, jobs: jobs, observer: observer)
        job.quality = quality
        job.audio = arguments[.audio]
        return job
    }

    private func moments(of script: LoadedScript, stillTime: Double) throws -> [Moment] {
        if let time = try arguments.time(in: script) { return [script.moment(at: time)] }
        let splitsFrames: Bool = shard != nil && !arguments.has(.each)
        let isStill: Bool = script.duration == 0 || (format.prefersStill && !destination.isSeries)
        if isStill, frames == nil, !splitsFrames { return [script.moment(at: stillTime)] }
        try script.requireFrameLimit()
        let range: Range<Int> = try frames?.frames(of: script) ?? 0..<script.frameCount
        return script.moments(splitsFrames ? share(of: range) : range)
    }

    private func share(of range: Range<Int>) -> Range<Int> {
        guard let (index, count) = shard else { return range }
        return range.lowerBound + range.count * (index - 1) / count..<range.lowerBound + range.count * index / count
    }

    /// ffmpeg would wait on a pipe for ever.
    private static func require(audio path: String, for script: LoadedScript) throws {
        script.options.dependencies.add(path)
        let status: FileStatus? = FileStatus(path)
        guard status?.kind != .file else { return }
        throw EngineError(
            "cannot read '\(path)': \(status == nil ? "there is no such file" : "it is not a plain file")",
            cause: .system)
    }
}
