import Libc

package struct FileDescriptor: Equatable, Sendable {
    package let raw: Int32

    package init(_ raw: Int32) { self.raw = raw }

    package init(path: String, flags: Int32) throws(SystemError) {
        guard !path.utf8.contains(0) else { throw SystemError(code: ENOENT) }
        raw = open(path, flags | O_CLOEXEC, 0o666)
        guard raw >= 0 else { throw SystemError() }
    }

    package static let standardInput: FileDescriptor = FileDescriptor(0)
    package static let standardOutput: FileDescriptor = FileDescriptor(1)
    package static let standardError: FileDescriptor = FileDescriptor(2)

    package var isTerminal: Bool { isatty(raw) == 1 }

    package func write(_ bytes: [UInt8]) throws(SystemError) {
        var done: Int = 0
        while done < bytes.count {
            let count: Int = bytes.withUnsafeBytes {
                systemWrite(raw, $0.baseAddress?.advanced(by: done), $0.count - done)
            }
            if count >= 0 { done += count } else { try waitIfBusy(for: POLLOUT) }
        }
    }

    package func write(_ text: String) throws(SystemError) { try write(Array(text.utf8)) }

    /// Throws `EFBIG` as soon as there are more than `limit` bytes.
    package func readAll(limit: Int) throws(SystemError) -> [UInt8] {
        var status: stat = stat()
        guard fstat(raw, &status) == 0 else { throw SystemError() }
        guard status.st_size <= limit else { throw SystemError(code: EFBIG) }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(Int(status.st_size))
        while case let chunk = try readSome(), !chunk.isEmpty {
            bytes += chunk
            guard bytes.count <= limit else { throw SystemError(code: EFBIG) }
        }
        return bytes
    }

    /// Waits for bytes, and gives those that have come. Empty at the end.
    package func readSome(atMost most: Int = 1 << 16) throws(SystemError) -> [UInt8] {
        while true {
            var count: Int = 0
            let bytes: [UInt8] = Array(unsafeUninitializedCapacity: most) { (buffer, filled: inout Int) in
                count = read(raw, buffer.baseAddress, most)
                filled = max(count, 0)
            }
            if count >= 0 { return bytes }
            try waitIfBusy(for: POLLIN)
        }
    }

    /// A network file system may report a failed write only here.
    package func close() throws(SystemError) {
        guard systemClose(raw) == 0 || errno == EINTR else { throw SystemError() }
    }

    /// Another program may have left a shared pipe or terminal non-blocking.
    private func waitIfBusy(for event: Int32) throws(SystemError) {
        if errno == EINTR { return }
        guard errno == EAGAIN else { throw SystemError() }
        var request: pollfd = pollfd(fd: raw, events: Int16(event), revents: 0)
        poll(&request, 1, -1)
    }
}

private func systemWrite(_ descriptor: Int32, _ start: UnsafeRawPointer?, _ count: Int) -> Int {
    write(descriptor, start, count)
}

private func systemClose(_ descriptor: Int32) -> Int32 { close(descriptor) }
