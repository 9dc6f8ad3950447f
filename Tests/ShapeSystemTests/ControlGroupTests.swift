import ShapeSystem
import TestSupport
import Testing

@Suite struct ControlGroupTests {
    private func group(_ membership: String, _ files: [String: String]) throws -> ControlGroup {
        let folder = try TemporaryFolder()
        for (path, text) in files { try FileSystem.write(Array(text.utf8), to: folder[path]) }
        return ControlGroup(membership: try folder.write(membership.utf8, to: "cgroup"), mount: folder.path)
    }

    @Test func theTightestOfTheNestedGroupsHolds() throws {
        let limits = try group(
            "0::/pod/job\n",
            [
                "cpu.max": "max 100000\n", "pod/cpu.max": "150000 100000\n", "pod/job/cpu.max": "400000 100000\n",
                "pod/memory.max": "max\n", "pod/job/memory.max": "1048576\n", "other/cpu.max": "1000 100000\n",
            ])
        #expect(limits.cores == 1.5 && limits.bytes == 1_048_576)
    }

    /// Docker mounts the container's own group at the top, so the path leads nowhere.
    @Test func versionOne() throws {
        let limits = try group(
            "5:memory:/docker/a\n4:cpu,cpuacct:/docker/a\n1:name=systemd:/\n",
            [
                "cpu,cpuacct/cpu.cfs_quota_us": "200000\n", "cpu,cpuacct/cpu.cfs_period_us": "100000\n",
                "memory/memory.limit_in_bytes": "4096\n",
            ])
        #expect(limits.cores == 2 && limits.bytes == 4096)
    }

    @Test func noLimit() throws {
        let limits = try group("4:cpu:/\n", ["cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"])
        #expect(limits.cores == .infinity && limits.bytes == .infinity)
    }
}
