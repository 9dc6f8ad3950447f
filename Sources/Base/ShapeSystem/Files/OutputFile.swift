import Libc
import Synchronization

/// A file that appears whole or not at all: it is written beside its target, and renamed into place by `commit`.
///
/// Devices and pipes are written directly, and a symbolic link's target is what gets replaced. `-` is standard output.
package final class OutputFile {
    private static let serial: Atomic<Int> = Atomic(0)

    package let descriptor: FileDescriptor
    /// Nil when there is nothing to rename.
    private var pending: (temporary: String, target: String)?
    private var mustClose: Bool

    package init(path: String) throws(SystemError) {
        let existing: FileStatus? = FileStatus(path)
        let isStandardOutput: Bool = path == "-" || path == "/dev/stdout"
        mustClose = !isStandardOutput
        if isStandardOutput {
            descriptor = .standardOutput
        } else if path.utf8.last == UInt8(ascii: "/") || existing?.kind == .folder {
            throw SystemError(code: EISDIR)
        } else if existing?.kind == .other || path.hasPrefix("/dev/fd/") || path == "/dev/stderr" {
            descriptor = try FileDescriptor(path: path, flags: O_WRONLY | O_APPEND)
        } else {
            let target: String = try FileSystem.followLinks(from: path)
            guard existing == nil || access(target, W_OK) == 0 else { throw SystemError() }
            try FileSystem.makeFolders(FilePath.folder(of: target))
            let name: String =
                ".shape-\(getpid())-\(Int(monotonicSeconds() * 1e6))-\(OutputFile.serial.add(1, ordering: .relaxed).newValue).tmp"
            let temporary: String = FilePath.join(FilePath.folder(of: target), name)
            descriptor = try ExitCleanup.adding { () throws(SystemError) in
                (try FileDescriptor(path: temporary, flags: O_WRONLY | O_CREAT | O_EXCL), .file(temporary))
            }
            if let existing { fchmod(descriptor.raw, existing.permissions) }
            pending = (temporary, target)
        }
    }

    /// A path where another program can write the content, and seek in it. Nil for a device or a pipe.
    package var temporaryPath: String? { pending?.temporary }

    package func close() throws(SystemError) {
        guard mustClose else { return }
        mustClose = false
        try descriptor.close()
    }

    package func commit() throws(SystemError) {
        try close()
        guard let (temporary, target) = pending else { return }
        guard rename(temporary, target) == 0 else { throw SystemError() }
        ExitCleanup.forget(.file(temporary))
        pending = nil
    }

    deinit {
        if mustClose { try? descriptor.close() }
        guard let temporary = pending?.temporary else { return }
        unlink(temporary)
        ExitCleanup.forget(.file(temporary))
    }
}
