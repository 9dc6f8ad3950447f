import ShapeSystem

/// The files that a script has read or looked for, as they were at that moment.
package final class Dependencies: Sendable {
    private let files: Monitor<[String: FileStatus?]> = Monitor([:])

    package init() {}

    package func add(_ path: String) {
        files.update { if $0[path] == nil { $0[path] = .some(FileStatus(path)) } }
    }

    package var haveChanged: Bool { files.update { $0 }.contains { FileStatus($0.key) != $0.value } }

    /// Like `haveChanged`, but cheap enough to ask all the time: it looks ten times a second, and stays true.
    package func changeWatcher() -> @Sendable () -> Bool {
        let latest: Monitor<(time: Double, hasChanged: Bool)> = Monitor((monotonicSeconds(), false))
        return {
            latest.update { (look: inout (time: Double, hasChanged: Bool)) in
                if !look.hasChanged, monotonicSeconds() - look.time >= 0.1 {
                    look = (monotonicSeconds(), self.haveChanged)
                }
                return look.hasChanged
            }
        }
    }

    /// The first path whose writing would replace one of them.
    package func firstFile(among paths: [String]) -> String? {
        let read: Set<[UInt64]> = Set(
            files.update { $0 }.flatMap { [$0.value, FileStatus($0.key)] }.compactMap { $0?.identity })
        return paths.first { FileStatus($0).map { $0.kind == .file && read.contains($0.identity) } ?? false }
    }
}
