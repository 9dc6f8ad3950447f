@preconcurrency import CReadline
import Libc
import ShapeSystem

/// Readline's history, kept between runs. Each line is appended at once, so several REPLs can share the file.
struct HistoryFile {
    private static let mostLines: Int32 = 2000

    /// Nil if there is nowhere to keep it.
    private let path: String?

    init() {
        let state: String? =
            environmentVariable("XDG_STATE_HOME").flatMap { FilePath.isAbsolute($0) ? $0 : nil }
            ?? environmentVariable("HOME").map { $0 + "/.local/state" }
        path = state.map { $0 + "/shape/history" }
        using_history()
        guard let path else { return }
        try? FileSystem.makeFolders(FilePath.folder(of: path))
        try? FileDescriptor(open(path, O_WRONLY | O_CREAT | O_NONBLOCK, 0o600)).close()
        history_truncate_file(path, HistoryFile.mostLines)
        read_history(path)
    }

    func add(_ line: String) {
        let previous: String? = history_get(history_base + history_length - 1)?.pointee.line.map { String(cString: $0) }
        guard !line.trimmed.isEmpty, line != previous else { return }
        add_history(line)
        if let path { append_history(1, path) }
    }
}
