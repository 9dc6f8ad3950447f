import ShapeScene
import ShapeSystem

/// The epochs of storage outside the frame's arena. A frame's own count up from 0, so none of these can grow in place
/// from anywhere else.
enum FixedEpoch: UInt32 {
    case run = 0xFFFF_FFFD
    case keptValue, constants
}

extension Arena {
    func begin(_ fixed: FixedEpoch) {
        epoch = fixed.rawValue
        openEpoch = fixed.rawValue
    }
}

/// Memory for blocks that run apart from their frame. Each run empties it.
package final class Workspace {
    fileprivate let arena: Arena

    package init(limit: Int) { arena = Arena(limit: limit) }

    deinit { arena.destroy() }
}

extension Machine {
    package var isAlone: Bool { state.isAlone }

    /// Runs `body` with a whole frame's memory and steps, unless it is given fewer, and with its own random numbers. It
    /// leaves no trace on the frame, so a frame is the same whether or not it had to run it. What it makes lives until
    /// the workspace's next run.
    package func runAlone<Output>(
        in workspace: Workspace, draws: UInt64, steps: Int? = nil, _ body: () throws -> Output
    ) throws -> Output {
        let outer:
            (arena: Arena, collected: Value, characters: CharacterCache, fuel: Int, reserve: Int, draws: UInt64) = (
                state.arena, state.collected, state.characters, state.fuel, state.reserve, state.draws
            )
        let (keptBlocks, wasAlone): (Int, Bool) = (state.keptBlocks, state.isAlone)
        defer {
            (state.arena, state.collected, state.characters, state.fuel, state.reserve, state.draws) = outer
            state.keptBlocks = keptBlocks
            state.isAlone = wasAlone
        }
        workspace.arena.reset()
        workspace.arena.begin(.run)
        state.arena = workspace.arena
        state.characters = CharacterCache()
        state.fuel = 0
        state.reserve = steps ?? limits.steps
        state.draws = draws
        state.isAlone = true
        state.collected = try arena.emptyList(capacity: 0)
        return try body()
    }
}
