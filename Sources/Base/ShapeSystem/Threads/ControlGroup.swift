/// The limits that a container sets on this process, through Linux's control groups of either version. Those of every
/// group around its own hold too.
package struct ControlGroup: Sendable {
    package static let current: ControlGroup = ControlGroup(membership: "/proc/self/cgroup", mount: "/sys/fs/cgroup")

    /// Infinite where there is no limit.
    package private(set) var cores: Double = .infinity
    package private(set) var bytes: Double = .infinity

    /// Each line of the file `membership` is `ID:CONTROLLERS:PATH`, with no controllers in version 2.
    package init(membership: String, mount: String) {
        for line in FileSystem.systemText(at: membership).split(separator: "\n") {
            let fields: [Substring] = line.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
            guard fields.count == 3 else { continue }
            let controllers: [Substring] = fields[1].split(separator: ",")
            guard controllers.isEmpty || controllers.contains("cpu") || controllers.contains("memory") else { continue }
            var folder: String = FilePath.join(mount, String(fields[1]))
            tighten(by: folder)
            for name in fields[2].split(separator: "/") {
                folder = FilePath.join(folder, String(name))
                tighten(by: folder)
            }
        }
    }

    private mutating func tighten(by folder: String) {
        /// `max` and -1 mean no limit.
        func numbers(_ names: String...) -> [Double] {
            let words: [String] = names.flatMap { FileSystem.systemWords(at: FilePath.join(folder, $0)) }
            return words.compactMap { Double($0) }.filter { $0 > 0 }
        }
        let quota: [Double] = numbers("cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us")
        if quota.count == 2 { cores = min(cores, quota[0] / quota[1]) }
        bytes = numbers("memory.max", "memory.limit_in_bytes").reduce(bytes, min)
    }
}

extension FileSystem {
    /// A small file of the kernel's. It is empty if this system has none.
    static func systemText(at path: String) -> String {
        String(decoding: (try? read(path, limit: 1 << 16)) ?? [], as: UTF8.self)
    }

    /// Split as bytes, since splitting by characters would take a twentieth of the program's start-up.
    static func systemWords(at path: String) -> [String] {
        Array(systemText(at: path).utf8).split { $0 <= UInt8(ascii: " ") }.map { String(decoding: $0, as: UTF8.self) }
    }
}
