import Libc
import ShapeSystem

/// Feeds frames to the `ffmpeg` program. If it is dropped before `finish`, ffmpeg is killed.
package final class VideoWriter {
    /// How many of the first bytes that ffmpeg complains with are kept. They name the cause, and later ones its effects.
    private static let complaintLimit: Int = 2000

    private let command: VideoCommand
    private let file: OutputFile
    private let child: ChildProcess
    private var frames: FileDescriptor?
    private var complaints: FileDescriptor?
    private var complaint: [UInt8] = []

    /// The caller commits the file after `finish`.
    package init(_ command: VideoCommand, to file: OutputFile) throws(SystemError) {
        let input: (reading: FileDescriptor, writing: FileDescriptor) = try FileDescriptor.makePipe()
        let errors: (reading: FileDescriptor, writing: FileDescriptor) = try FileDescriptor.makePipe()
        defer { for end in [input.reading, errors.writing] { try? end.close() } }
        do {
            child = try ChildProcess(
                command.words(path: file.temporaryPath), input: input.reading,
                output: file.temporaryPath == nil ? file.descriptor : errors.writing, errors: errors.writing)
        } catch {
            for end in [input.writing, errors.reading] { try? end.close() }
            let cause: String = error.isMissing ? "which is not in PATH" : "which could not start: \(error)"
            throw SystemError("\(command.format.rawValue) needs the program 'ffmpeg', \(cause)")
        }
        self.command = command
        self.file = file
        frames = input.writing
        complaints = errors.reading
        #if os(Linux)
            // F_SETPIPE_SZ. With the usual 64 KiB, the two programs would take turns fifty times for each frame.
            _ = fcntl(input.writing.raw, 1_031, 1 << 20)
        #endif
        for end in [input.writing, errors.reading] { _ = fcntl(end.raw, F_SETFL, O_NONBLOCK) }
    }

    deinit { for end in [frames, complaints] { try? end?.close() } }

    package func add(_ frame: [UInt8]) throws(SystemError) {
        var done: Int = 0
        while done < frame.count, let frames {
            let count: Int = frame.withUnsafeBytes {
                write(frames.raw, $0.baseAddress?.advanced(by: done), $0.count - done)
            }
            if count >= 0 {
                done += count
            } else if errno == EAGAIN || errno == EINTR, child.ending == nil {
                listen()
            } else {
                throw failure("\(end(patience: 2).map { "\($0)" } ?? "stopped reading") before the last frame")
            }
        }
    }

    package func finish() throws(SystemError) {
        if let ending = end(patience: .infinity), ending != .exited(0) { throw failure("\(ending)") }
        var status: stat = stat()
        if let path = file.temporaryPath, stat(path, &status) != 0 || status.st_size == 0 {
            throw failure("wrote nothing")
        }
    }

    /// Closes ffmpeg's input, and waits up to so many seconds for it to end.
    private func end(patience: Double) -> ChildProcess.Ending? {
        try? frames?.close()
        frames = nil
        let deadline: Double = monotonicSeconds() + patience
        while child.ending == nil, monotonicSeconds() < deadline { listen() }
        listen()
        return child.ending
    }

    /// Waits a moment for room for frames, and empties ffmpeg's standard error, where it would otherwise block.
    private func listen() {
        var requests: [pollfd] = [
            pollfd(fd: frames?.raw ?? -1, events: Int16(POLLOUT), revents: 0),
            pollfd(fd: complaints?.raw ?? -1, events: Int16(POLLIN), revents: 0),
        ]
        poll(&requests, 2, complaints == nil ? 2 : 100)
        guard let source = complaints, requests[1].revents != 0 else { return }
        var chunk: [UInt8] = Array(repeating: 0, count: 1 << 16)
        let count: Int = read(source.raw, &chunk, chunk.count)
        complaint += chunk.prefix(max(min(count, Self.complaintLimit - complaint.count), 0))
        guard count == 0 else { return }
        try? source.close()
        complaints = nil
    }

    private func failure(_ what: String) -> SystemError {
        let lines: [Substring] = String(decoding: complaint, as: UTF8.self).split(whereSeparator: \.isNewline)
        if let cause = lines.compactMap(command.cause).first { return SystemError(cause) }
        return SystemError("ffmpeg \(what)" + (lines.isEmpty ? "" : ": " + lines.prefix(4).joined(separator: "; ")))
    }
}
