import ShapeScene
import ShapeSyntax
import ShapeSystem

/// What the library adds to the language itself.
package protocol InterpreterHost {
    /// One graphic for the several that a function drew.
    static func stack(_ graphics: Items, in machine: Machine) throws -> Value
    /// The call that made a graphic, a path step, a key or a segment.
    static func origin(of value: Value) -> Span?
    /// Words an error of the host's own. Nil for any other.
    static func fault(for error: any Error) -> Fault?
}

/// The state of one running script. It is a handle, so passing it on counts no references.
@usableFromInline
package struct Machine {
    package static let deepestCall: Int = 2_000

    /// A call starts its slots above its own depth in the tree, so this also bounds the native stack.
    static let slotCount: Int = 1 << 17

    @usableFromInline
    struct State {
        /// Steps left before the next look at the limit and at interruptions.
        @usableFromInline var fuel: Int = 0
        var depth: Int = 0
        var collected: Value = .nothing
        let lastSlot: UnsafeMutablePointer<Value>
        /// One for each level of `depth`.
        let calls: UnsafeMutablePointer<LiveCall>
        @usableFromInline var arena: Arena
        @usableFromInline let context: UnsafeMutableRawPointer
        @usableFromInline var varies: Bool = false
        @usableFromInline var draws: UInt64 = 0
        var keptBlocks: Int = 0
        var cachesAreStale: Bool = false
        /// The bytes that cached constants keep alive: from earlier runs, and from this one.
        var pinned: (earlier: Int, now: Int) = (0, 0)
        /// What the latest `return` gave, and where the latest result came from.
        var returned: Value = .unset
        var resultSpan: Span = Span(0, 0)
        var reserve: Int = 0
        var limits: WorkLimits
        let host: any InterpreterHost.Type
        var characters: CharacterCache = CharacterCache()
        var parameters: [ParameterDescription] = []
        var globals: [UnsafeMutablePointer<Global>] = []
        /// Whether a block runs with limits of its own. See `runAlone`.
        var isAlone: Bool = false
        var callPaths: CallPaths = CallPaths()
        /// Set while one runs a block.
        var tracer: Unmanaged<Tracer>?
    }

    @usableFromInline let pointer: UnsafeMutablePointer<State>

    @inlinable var state: State {
        unsafeAddress { UnsafePointer(pointer) }
        nonmutating unsafeMutableAddress { pointer }
    }

    @inlinable package var arena: Arena { state.arena }

    /// The host's own state.
    @inlinable package var context: UnsafeMutableRawPointer { state.context }

    package var limits: WorkLimits { state.limits }
    package var stepsLeft: Int { state.fuel + state.reserve }
    package var callDepth: Int { state.depth }
    package var hasCollected: Bool { state.collected.count > 0 }

    /// Says that what is being worked out may differ between frames, or has an effect, so it must not be cached.
    @inlinable package func noteVariation() { state.varies = true }

    /// Says that a graphic holds on to a block, and so to all that the block has captured.
    package func noteKeptBlock() { state.keptBlocks &+= 1 }

    /// The next place in the frame's sequence of random numbers.
    @inlinable package func nextDraw() -> UInt64 {
        state.draws &+= 1
        return state.draws
    }

    /// Makes the random numbers that follow depend on this alone.
    package func restartDraws(from place: UInt64) { state.draws = place }

    @inlinable @inline(__always) package func spend(_ steps: Int) throws {
        state.fuel &-= steps
        if state.fuel < 0 { try refuel() }
    }

    @usableFromInline func refuel() throws {
        let left: Int = stepsLeft
        guard left >= 0 else { throw fault(for: .steps) }
        guard !state.limits.isInterrupted() else { throw fault(for: .interrupted) }
        state.fuel = min(left, 1 << 17)
        state.reserve = left - state.fuel
    }

    package func fault(for cause: LimitError.Cause) -> Fault {
        Fault(cause, limits: state.limits, of: state.isAlone ? "this run" : "this frame")
    }

    /// Gives a place to an error that has none yet.
    @inline(never) package func locate(_ error: any Error, at span: Span) -> Fault {
        if let limit = error as? LimitError { return Fault(limit, limits: state.limits) }
        var fault: Fault = error as? Fault ?? state.host.fault(for: error) ?? fault(for: .memory)
        fault.span = fault.span ?? span
        return fault
    }

    @inline(__always) func at<Output>(_ span: Span, _ body: () throws -> Output) throws -> Output {
        do { return try body() } catch { throw locate(error, at: span) }
    }
}

extension Fault {
    package init(_ error: LimitError, limits: WorkLimits) {
        self.init(error.cause, limits: limits)
        span = Span(bits: error.origin.bits)
    }

    init(_ cause: LimitError.Cause, limits: WorkLimits, of subject: String = "this frame") {
        switch cause {
        case .steps:
            self.init(
                "\(subject) takes more than \(Spelling.count(limits.steps, "step")), which is the limit",
                hint: "look for a loop that never ends, or raise the limit with --max-steps")
        case .memory:
            let unit: (size: Int, name: String) =
                [(1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")].first { limits.bytes % $0.0 == 0 } ?? (
                    1, "bytes"
                )
            self.init(
                "\(subject) needs more than \(limits.bytes / unit.size) \(unit.name) of memory, which is the limit",
                hint: "look for something that keeps growing, or raise the limit with --max-memory")
        case .interrupted: self.init("interrupted", cause: .interruption)
        }
    }
}
