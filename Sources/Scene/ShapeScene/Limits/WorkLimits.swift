/// What one stage of one frame may spend. Work is counted, never timed, so a scene fails alike on every machine.
package struct WorkLimits: Sendable {
    /// A step is about as much work as a turn of a short loop in a script: some tens of nanoseconds.
    package var steps: Int
    package var bytes: Int
    /// Asked every few milliseconds of work, from any thread.
    package var isInterrupted: @Sendable () -> Bool

    package init(
        steps: Int = 100_000_000, bytes: Int = 1 << 30, isInterrupted: @escaping @Sendable () -> Bool = { false }
    ) {
        self.steps = steps
        self.bytes = bytes
        self.isInterrupted = isInterrupted
    }
}
