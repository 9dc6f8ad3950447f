import ShapeSystem

/// The files that a script has read or looked for, as they were at that moment.
package final class Dependencies: Sendable {
    private let files: Monitor<[String: FileStatus?]> = Monitor([:])

    package init() {}

    package func add(_ path: String) {
        files.update { if $0[path] == nil { $0[path] = .some(FileStatus(path)) } }
    }

    package var haveChanged: Bool { files.update { $0 }.contains { FileStatus($0.key) != $0.value } }

    /// Whether writing to this path would replace one of them.
    package func contains(fileAt path: String) -> Bool {
        guard let status = FileStatus(path), status.kind == .file else { return false }
        return files.update { $0.values.contains(where: status.isSameFile) }
    }
}
