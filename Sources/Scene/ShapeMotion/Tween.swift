/// The timing of one or more runs between two values.
package struct Tween {
    package struct Moment: Equatable {
        /// The share of the run's time. It passes 1 after the last run.
        package var u: Double
        /// Before the delay has passed.
        package var isWaiting: Bool
        package var isBackward: Bool
        package var isLastRun: Bool
    }

    package let duration: Double
    private let delay: Double
    private let runs: Double
    private let autoreverses: Bool

    /// `runs` is whole and at least 1, or infinite. With no duration, every run is over at once.
    package init(duration: Double, delay: Double, runs: Double, autoreverses: Bool) {
        self.duration = duration
        self.delay = delay
        self.runs = runs
        self.autoreverses = autoreverses
    }

    package func moment(at time: Double) -> Moment {
        let elapsed: Double = time < delay ? 0 : duration > 0 ? min((time - delay) / duration, 1e15) : 1e15
        let run: Double = min((elapsed + Clock.slack).rounded(.down), runs - 1, 1e15 - 1)
        return Moment(
            u: max(0, elapsed - run), isWaiting: time < delay,
            isBackward: autoreverses && run.truncatingRemainder(dividingBy: 2) == 1,
            isLastRun: run == runs - 1)
    }
}
