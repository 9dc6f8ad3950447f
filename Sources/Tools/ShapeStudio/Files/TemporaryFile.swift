import Libc
import ShapeSystem

/// An empty file that only this user can read. It goes with its last reference, or with the process.
final class TemporaryFile: Sendable {
    let path: String

    init() throws(SystemError) {
        path = try ExitCleanup.adding { () throws(SystemError) in
            var pattern: [CChar] = Array(FilePath.join(temporaryFolder, "shape-export-XXXXXX").utf8CString)
            let descriptor: Int32 = mkstemp(&pattern)
            guard descriptor >= 0 else { throw SystemError() }
            close(descriptor)
            let made: String = String(decoding: pattern.dropLast().map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
            return (made, .file(made))
        }
    }

    deinit {
        try? FileSystem.remove(path)
        ExitCleanup.forget(.file(path))
    }

    func download() throws(SystemError) -> Response {
        let descriptor: FileDescriptor = try FileDescriptor(path: path, flags: O_RDONLY)
        return Response(type: "application/octet-stream", file: (descriptor, FileStatus(path)?.size ?? 0))
    }
}
