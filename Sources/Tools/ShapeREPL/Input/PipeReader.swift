import Libc
import ShapeEngine
import ShapeLibrary
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// Reads standard input that is not a terminal. Lines that arrive together are given together.
struct PipeReader {
    /// A program that waits for each answer gets it after this many milliseconds of silence.
    private static let patience: Int32 = 50

    private var bytes: [UInt8] = []
    private var hasEnded: Bool = false

    /// Nil at the end.
    mutating func nextLines() throws(EngineError) -> [String]? {
        var chunk: [UInt8] = Array(repeating: 0, count: 1 << 16)
        var hasLine: Bool = false
        while !hasEnded, bytes.count <= Sandbox.largestScript {
            var request: pollfd = pollfd(fd: 0, events: Int16(POLLIN), revents: 0)
            guard poll(&request, 1, hasLine ? PipeReader.patience : -1) != 0 else { break }
            let count: Int = read(0, &chunk, chunk.count)
            guard count >= 0 || errno == EINTR || errno == EAGAIN else {
                throw EngineError("cannot read standard input: \(SystemError())", cause: .system)
            }
            hasEnded = count == 0
            bytes += chunk.prefix(max(count, 0))
            hasLine = hasLine || chunk.prefix(max(count, 0)).contains(10)
        }
        guard !bytes.isEmpty else { return nil }
        guard let end = hasEnded ? bytes.count : bytes.lastIndex(of: 10).map({ $0 + 1 }) else {
            throw EngineError(
                "a line is longer than \(Sandbox.largestScript >> 20) MiB, which is the limit", cause: .script)
        }
        defer { bytes.removeFirst(end) }
        do {
            let lines: [String] = try DecodedText(bytes: Array(bytes[..<end])).text.lines
            return lines.last == "" ? lines.dropLast() : lines
        } catch {
            throw EngineError("standard input is not a Shape script: \(error.message)", cause: .script)
        }
    }
}
