import Libc

extension Threads {
    /// The cores that this process may use: its affinity, capped by its container's quota.
    package static var usableCores: Int {
        let status: [String] = FileSystem.systemWords(at: "/proc/self/status")
        var cores: Int = sysconf(Int32(_SC_NPROCESSORS_ONLN))
        if let mask = status.drop(while: { $0 != "Cpus_allowed:" }).dropFirst().first {
            cores = min(cores, mask.reduce(0) { $0 + ($1.hexDigitValue?.nonzeroBitCount ?? 0) })
        }
        return max(1, Int(min(Double(cores), ControlGroup.current.cores.rounded(.up))))
    }
}

extension Threads {
    /// How many threads that each allocate up to `bytes` fit under `ulimit -v`, with their stacks and heaps.
    package static func mostThatFit(eachUsing bytes: Int) -> Int {
        var cap: rlimit = rlimit()
        #if canImport(Glibc)
            let resource: __rlimit_resource_t = __rlimit_resource_t(RLIMIT_AS.rawValue)
        #else
            let resource: Int32 = RLIMIT_AS
        #endif
        guard getrlimit(resource, &cap) == 0 else { return .max }
        return max(1, Int(clamping: cap.rlim_cur) / (min(max(bytes, 0), 1 << 40) + 3 * stackSize))
    }
}
