import ShapeInterpreter

/// One worker's simulations, from frame to frame. It only saves time: no frame's result depends on what it holds.
final class SimulationCache {
    /// Of those that the latest frame did not ask for, as in another segment of a sequence.
    private static let mostIdle: Int = 16

    /// Counts the frames that this worker has begun.
    private(set) var frame: Int = 0
    private(set) lazy var workspace: Workspace = Workspace(limit: memoryLimit)
    private var histories: [Fingerprint: SimulationHistory] = [:]
    private let memoryLimit: Int

    init(memoryLimit: Int) { self.memoryLimit = memoryLimit }

    /// Several are alive at once: the old state, the new one and the checkpoints.
    var largestState: Int { memoryLimit / 16 }
    /// For the checkpoints of each simulation.
    var room: Int { memoryLimit / 8 / max(1, histories.count) }

    func beginFrame() {
        defer { frame += 1 }
        guard !histories.isEmpty else { return }
        for history in histories.values { history.forgetOlderStates() }
        var bytes: Int = 0
        let idle: [(key: Fingerprint, value: SimulationHistory)] = histories.filter { $0.value.lastAsked < frame }
            .sorted {
                $0.value.lastAsked > $1.value.lastAsked
            }
        for (rank, (key, history)) in idle.enumerated() {
            bytes += history.bytes
            if rank >= SimulationCache.mostIdle || bytes > memoryLimit / 8 { histories[key] = nil }
        }
    }

    /// A new one, unless the key and all that its runs have read are as before. With no key, it is not kept.
    func history(for key: Fingerprint?, in machine: Machine) -> SimulationHistory {
        guard let key else { return SimulationHistory() }
        let history: SimulationHistory =
            histories[key].flatMap { $0.inputs.areUnchanged(in: machine) ? $0 : nil } ?? SimulationHistory()
        history.lastAsked = frame
        histories[key] = history
        return history
    }
}
