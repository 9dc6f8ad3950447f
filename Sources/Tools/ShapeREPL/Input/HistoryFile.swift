@preconcurrency import CReadline
import Libc
import ShapeSystem

/// Readline's history, kept between runs. Each entry is appended at once, so several REPLs can share the file.
struct HistoryFile {
    private static let mostLines: Int32 = 2000

    /// Stands for a line end in the file, which has one line for each entry.
    private static let lineBreak: UInt8 = 0x1E

    /// Nil if there is nowhere to keep it.
    private let path: String?

    init() {
        let state: String? =
            environmentVariable("XDG_STATE_HOME").flatMap { FilePath.isAbsolute($0) ? $0 : nil }
            ?? environmentVariable("HOME").map { $0 + "/.local/state" }
        path = state.map { $0 + "/shape/history" }
        readline.using_history()
        guard let path else { return }
        try? FileSystem.makeFolders(FilePath.folder(of: path))
        try? FileDescriptor(open(path, O_WRONLY | O_CREAT | O_NONBLOCK, 0o600)).close()
        _ = readline.history_truncate_file(path, HistoryFile.mostLines)
        _ = readline.read_history(path)
        for index in 0..<readline.history_length.pointee {
            guard let stored = HistoryFile.entry(at: index), stored.utf8.contains(HistoryFile.lineBreak) else {
                continue
            }
            let entry: String = HistoryFile.replacing(HistoryFile.lineBreak, with: UInt8(ascii: "\n"), in: stored)
            _ = readline.free_history_entry(readline.replace_history_entry(index, entry, nil))
        }
    }

    func add(_ entry: String) {
        guard !entry.trimmed.isEmpty, entry != HistoryFile.entry(at: readline.history_length.pointee - 1) else {
            return
        }
        readline.add_history(HistoryFile.replacing(UInt8(ascii: "\n"), with: HistoryFile.lineBreak, in: entry))
        if let path { _ = readline.append_history(1, path) }
        _ = readline.free_history_entry(readline.replace_history_entry(readline.history_length.pointee - 1, entry, nil))
    }

    private static func replacing(_ old: UInt8, with new: UInt8, in text: String) -> String {
        String(decoding: text.utf8.map { $0 == old ? new : $0 }, as: UTF8.self)
    }

    private static func entry(at index: Int32) -> String? {
        readline.history_get(readline.history_base.pointee + index)?.pointee.line.map { String(cString: $0) }
    }
}
