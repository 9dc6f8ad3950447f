import ShapeSystem

/// The files that a script has read or looked for, as they were at that moment.
package final class Dependencies: Sendable {
    private let files: Monitor<[String: FileStatus?]> = Monitor([:])
    /// A link gives a file a second path, and saving gives a path a second file, so both are kept.
    private let known: Monitor<(paths: Set<String>, identities: Set<[UInt64]>)> = Monitor(([], []))

    package init() {}

    package func add(_ path: String) {
        let status: FileStatus? = FileStatus(path)
        files.update { if $0[path] == nil { $0[path] = .some(status) } }
        known.update {
            $0.paths.insert(FileSystem.futurePath(path))
            if let status { $0.identities.insert(status.identity) }
        }
    }

    package var haveChanged: Bool { files.update { Array($0) }.contains { FileStatus($0.key) != $0.value } }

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
        paths.first { (path: String) in
            guard let status = FileStatus(path), status.kind == .file else { return false }
            return known.update {
                $0.identities.contains(status.identity) || $0.paths.contains(FileSystem.futurePath(path))
            }
        }
    }
}
