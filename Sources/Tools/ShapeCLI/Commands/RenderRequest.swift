import ShapeEngine
import ShapeExport
import ShapeSyntax
import ShapeSystem

/// What the flags of `render` ask for.
struct RenderRequest {
    let path: String
    private let destination: Destination
    private let format: OutputFormat
    private let frames: Range<Int>?
    private let shard: (index: Int, count: Int)?
    private let arguments: Arguments

    init(_ arguments: Arguments) throws {
        try arguments.forbid(.time, with: .frames, .shard)
        self.arguments = arguments
        frames = try arguments.value(
            .frames, expected: "one or more frames, as 0..<60, 0...59, 0-59 or 7", RenderRequest.range)
        shard = try arguments.value(.shard, expected: "I/N with I from 1 to N, such as 2/4") { (text: String) in
            let parts: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map {
                Int32($0).map(Int.init)
            }
            guard parts.count == 2, let index = parts[0], let count = parts[1], index >= 1, index <= count else {
                return nil
            }
            return (index, count)
        }
        let chosen: OutputFormat? = try arguments.choice(.format)
        guard arguments[.output] != "", arguments.has(.output) || arguments.operands[0] != "-" else {
            throw EngineError(usage: "the output needs a name", hint: "write -o FILE")
        }
        path = arguments[.output] ?? "\(FilePath.stem(of: arguments.operands[0])).\((chosen ?? .svg).rawValue)"
        destination = arguments.has(.output) ? Destination(path) : .file(path)
        guard let format = chosen ?? OutputFormat(rawValue: FilePath.extension(of: path)) else {
            throw EngineError(
                usage: path == "-" ? "-o - needs --format" : "the name '\(path)' does not tell the format",
                hint:
                    "\(path == "-" ? "the formats are" : "end it with one of these, or give --format:") \(Spelling.list(OutputFormat.allCases.map(\.rawValue)))"
            )
        }
        self.format = format
        guard path != "-" || format == .svg || !FileDescriptor.standardOutput.isTerminal else {
            throw EngineError(
                usage: "\(format.rawValue) is binary, and standard output is a terminal",
                hint: "pipe it to a program, or write a file with -o")
        }
    }

    /// A still shows `stillTime` unless the flags choose a moment.
    func run(_ script: LoadedScript, console: Console, stillTime: Double = 0) throws {
        defer { console.endProgress() }
        let moments: [Moment] = try moments(of: script, stillTime: stillTime)
        let size: PixelSize = try arguments.pixelSize(of: script)
        try RenderJob(
            script: script, moments: moments, size: size, format: format, destination: destination,
            jobs: arguments.jobs(),
            observer: console
        ).run()
        guard script.duration == 0, !arguments.has(.time), stillTime == 0, script.hasReadClock else { return }
        console.report(
            SourceDiagnostic(
                "the scene reads the clock but has no duration, so this is one frame",
                hint: "write scene(duration: 2s), or give --duration or --time", severity: .note))
    }

    private func moments(of script: LoadedScript, stillTime: Double) throws -> [Moment] {
        if let time = try arguments.time(in: script) { return [script.moment(at: time)] }
        let isStill: Bool = script.duration == 0 || (format == .png && !destination.isSeries)
        if isStill, frames == nil, shard == nil { return [script.moment(at: stillTime)] }
        try script.requireFrameLimit()
        let range: Range<Int> = frames ?? 0..<script.frameCount
        guard range.upperBound <= script.frameCount else {
            throw EngineError(
                usage:
                    "--frames goes to frame \(range.upperBound - 1), but the scene's frames are 0...\(script.frameCount - 1)"
            )
        }
        guard let (index, count) = shard else { return script.moments(range) }
        return script.moments(
            range.lowerBound + range.count * (index - 1) / count..<range.lowerBound + range.count * index / count)
    }

    private static func range(_ text: String) -> Range<Int>? {
        let first: Substring = text.prefix(while: \.isNumber)
        let separator: Substring = text.dropFirst(first.count).prefix { !$0.isNumber }
        guard let start = Int32(first).map(Int.init) else { return nil }
        if separator.isEmpty { return start..<start + 1 }
        guard let last = Int32(text.dropFirst(first.count + separator.count)),
            let extra = ["..<": 0, "...": 1, "-": 1][separator]
        else { return nil }
        return start < Int(last) + extra ? start..<Int(last) + extra : nil
    }
}
