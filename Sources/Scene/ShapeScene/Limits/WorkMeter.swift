/// Counts work against its limits.
@usableFromInline
package struct WorkMeter {
    /// Steps between two looks at `isInterrupted`.
    private static let pollInterval: Int = 1 << 16

    package let limits: WorkLimits
    @usableFromInline let byteLimit: Int
    @usableFromInline var steps: Int = 0
    @usableFromInline var nextCheck: Int = 0
    /// The memory in use, which the meter's owner keeps up to date.
    @usableFromInline package var bytes: Int = 0

    package init(_ limits: WorkLimits) {
        self.limits = limits
        byteLimit = limits.bytes
    }

    @inlinable package var stepsSpent: Int { steps }
    package var stepsLeft: Int { limits.steps - steps }
    @inlinable package var bytesLeft: Int { byteLimit - bytes }
    /// For a part of the work that has a meter of its own.
    package var remaining: WorkLimits {
        WorkLimits(steps: stepsLeft, bytes: bytesLeft, isInterrupted: limits.isInterrupted)
    }

    @inlinable package mutating func spend(_ count: Int, at origin: SourceMark) throws(LimitError) {
        steps += count
        if steps > nextCheck { try check(at: origin) }
    }

    /// Throws unless so many more bytes would fit.
    @inlinable package func requireRoom(for count: Int, at origin: SourceMark) throws(LimitError) {
        if count > bytesLeft { throw WorkMeter.outOfMemory(at: origin) }
    }

    /// Adds to the memory in use, if there is room.
    @inlinable package mutating func charge(bytes count: Int, at origin: SourceMark) throws(LimitError) {
        try requireRoom(for: count, at: origin)
        bytes += count
    }

    @usableFromInline static func outOfMemory(at origin: SourceMark) -> LimitError { LimitError(.memory, at: origin) }

    @usableFromInline mutating func check(at origin: SourceMark) throws(LimitError) {
        if steps > limits.steps { throw LimitError(.steps, at: origin) }
        if limits.isInterrupted() { throw LimitError(.interrupted, at: origin) }
        nextCheck = min(steps + WorkMeter.pollInterval, limits.steps)
    }
}
