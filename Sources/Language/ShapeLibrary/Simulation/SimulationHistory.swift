import ShapeInterpreter

/// What a simulation is after some runs of its block.
final class SimulationState {
    let step: Int
    let data: KeptValue
    /// What the run that made it printed.
    let printed: String
    /// The latest frame that asked for it, by `SimulationCache.frame`.
    var lastAsked: Int = .min

    init(step: Int, data: KeptValue, printed: String) {
        self.step = step
        self.data = data
        self.printed = printed
    }

    var bytes: Int { data.bytes + printed.utf8.count + 1_024 }
}

/// The states of one simulation that are worth keeping: those that frames have lately asked for, from which the next
/// frames go on, and checkpoints for going back. The checkpoints thin out as it runs, so their number stays bounded.
final class SimulationHistory {
    private static let mostCheckpoints: Int = 16

    var inputs: GlobalInputs = GlobalInputs()
    var lastAsked: Int = 0
    /// In the order of their steps.
    private var recent: [SimulationState] = []
    private var checkpoints: [SimulationState] = []
    private var spacing: Int = 16

    var checkpointBytes: Int { checkpoints.reduce(0) { $0 + $1.bytes } }
    var bytes: Int { recent.reduce(checkpointBytes) { $0 + $1.bytes } }

    /// The latest state that is not past `step`.
    func state(upTo step: Int) -> SimulationState? {
        (recent[..<countOfRecent(upTo: step)].suffix(1) + checkpoints.filter { $0.step <= step }).max {
            $0.step < $1.step
        }
    }

    /// For each state that is worked out. `room` is how many bytes the checkpoints may take.
    func pass(_ state: SimulationState, room: Int) {
        guard state.step % spacing == 0, !checkpoints.contains(where: { $0.step == state.step }) else { return }
        checkpoints.append(state)
        while checkpoints.count > SimulationHistory.mostCheckpoints || checkpointBytes > room, spacing <= state.step {
            spacing *= 2
            checkpoints.removeAll { $0.step % spacing != 0 }
        }
    }

    func keep(_ state: SimulationState, askedIn frame: Int) {
        state.lastAsked = frame
        let place: Int = countOfRecent(upTo: state.step)
        if place == 0 || recent[place - 1].step < state.step { recent.insert(state, at: place) }
    }

    private func countOfRecent(upTo step: Int) -> Int {
        var (low, high): (Int, Int) = (0, recent.count)
        while low < high {
            let middle: Int = (low + high) / 2
            if recent[middle].step <= step { low = middle + 1 } else { high = middle }
        }
        return low
    }

    /// Keeps those of the latest frame that asked for any.
    func forgetOlderStates() { recent.removeAll { $0.lastAsked < lastAsked } }
}
