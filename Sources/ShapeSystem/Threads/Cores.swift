extension Threads {
    /// The cores that this process may use: its affinity, capped by its container's quota.
    package static var usableCores: Int {
        func words(in path: String) -> [Substring] {
            String(decoding: (try? FileSystem.read(path, limit: 1 << 16)) ?? [], as: UTF8.self).split(
                whereSeparator: \.isWhitespace)
        }
        var cores: Int = sysconf(Int32(_SC_NPROCESSORS_ONLN))
        if let mask = words(in: "/proc/self/status").drop(while: { $0 != "Cpus_allowed:" }).dropFirst().first {
            cores = min(cores, mask.reduce(0) { $0 + ($1.hexDigitValue?.nonzeroBitCount ?? 0) })
        }
        let quota: [Double] = words(in: "/sys/fs/cgroup/cpu.max").compactMap { Double($0) }
        if quota.count == 2, quota[0] < quota[1] * Double(cores) { cores = Int((quota[0] / quota[1]).rounded(.up)) }
        return max(1, cores)
    }
}
