import ShapeSystem

/// One line on a terminal's standard error. A quick job never shows it.
struct ProgressBar {
    private static let cells: Int = 24

    private let start: Double = monotonicSeconds()
    private let isEnabled: Bool = FileDescriptor.standardError.isTerminal && environmentVariable("TERM") != "dumb"
    var noun: String = "frames"
    private var lastShown: Double?
    private var isVisible: Bool = false

    mutating func show(done: Int, of total: Int) {
        let now: Double = monotonicSeconds()
        guard isEnabled, now - start > 0.15, now - (lastShown ?? 0) > 0.08 else { return }
        let left: Int = Int(((now - start) * Double(total - done) / Double(max(done, 1))).rounded(.up))
        draw(done: done, of: total, "\(noun), \(left)s left")
        lastShown = now
    }

    /// The engine tells of a simulation only once the wait is long, and a few times a second.
    mutating func showSimulation(done: Int, of total: Int) {
        guard isEnabled, done < total else { return erase() }
        draw(done: done, of: total, "steps simulated")
    }

    private mutating func draw(done: Int, of total: Int, _ words: String) {
        let filled: Int = ProgressBar.cells * done / total
        let bar: String =
            String(repeating: "#", count: filled) + String(repeating: "-", count: ProgressBar.cells - filled)
        try? FileDescriptor.standardError.write("\r[\(bar)] \(done)/\(total) \(words)\u{1B}[K")
        isVisible = true
    }

    mutating func erase() {
        if isVisible { try? FileDescriptor.standardError.write("\r\u{1B}[K") }
        isVisible = false
    }
}
