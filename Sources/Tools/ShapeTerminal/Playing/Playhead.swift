import ShapeEngine
import ShapeStrings

/// Where a playing scene is. It follows the wall clock, so a slow frame drops the next ones.
package struct Playhead {
    package var isPlaying: Bool
    private var position: Double
    private var duration: Double = 0
    private var fps: Double = 30
    private var loops: Bool = true

    package init(time: Double, isPlaying: Bool) {
        position = time
        self.isPlaying = isPlaying
    }

    /// While it plays, this is the time of a whole frame.
    package var time: Double { isPlaying ? (position * fps + 1e-6).rounded(.down) / fps : position }

    package var secondsToNextFrame: Double { isPlaying ? max(time + 1 / fps - position, 0.001) : .infinity }

    package mutating func follow(_ script: LoadedScript) {
        duration = script.duration
        fps = min(max(script.fps, 0.001), 1000)
        loops = script.loops
    }

    package mutating func advance(by seconds: Double) {
        guard isPlaying else { return }
        position = min(max(position + seconds, 0), 1e9)
        guard duration > 0, position >= duration else { return }
        (position, isPlaying) = loops ? (position.truncatingRemainder(dividingBy: duration), true) : (duration, false)
    }

    package mutating func pause() {
        position = time
        isPlaying = false
    }

    package mutating func resume() {
        if duration > 0, position >= duration { position = 0 }
        isPlaying = true
    }

    package mutating func step(frames: Double) { seek(to: ((time * fps).rounded() + frames) / fps) }

    package mutating func seek(to time: Double) {
        position = min(max(time, 0), duration > 0 ? duration : 1e9)
        isPlaying = false
    }

    package mutating func seekToEnd() { seek(to: duration > 0 ? duration : time) }

    /// One line of fewer than `columns` cells.
    package func bar(columns: Int) -> String {
        let total: String = duration.fixed(decimals: 2)
        let now: String = time.fixed(decimals: 2)
        let clock: String =
            (isPlaying ? "▶ " : "‖ ") + String(repeating: " ", count: max(0, total.count - now.count)) + now
            + (duration > 0 ? " / \(total)s " : "s ")
        let keys: String = columns >= 70 ? "  space pauses, ← → scrub, q ends" : ""
        let length: Int = duration > 0 ? min(max(columns - 1 - clock.count - keys.count, 0), 60) : 0
        let done: Int = length > 0 ? Int((min(max(time / duration, 0), 1) * Double(length)).rounded()) : 0
        let track: String = String(repeating: "━", count: done) + String(repeating: "─", count: length - done)
        return String((clock + track + keys).prefix(columns - 1))
    }
}
