import ShapeScene

/// What a run is told from outside the script.
package struct RunOptions: Sendable {
    package var seed: UInt64 = 0
    package var duration: Double?
    package var fps: Double?
    package var background: Color?
    package var limits: WorkLimits = WorkLimits()
    package var progress: @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }

    package init() {}
}
