import ShapeEngine
import ShapeScene
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// Plays a scene in real time, under the keys' control.
package struct Player {
    /// Gives the script anew if its files have changed, and nil if they have not.
    package typealias Reload = () throws(EngineError) -> LoadedScript?

    private let display: Display
    private let terminal: Terminal
    private var screen: PlayerScreen
    private var playhead: Playhead
    private var script: LoadedScript?
    private var loadFailure: EngineError?
    private var frame: (picture: Picture, placement: Display.Placement)?
    private let reload: Reload?
    private let isColored: Bool

    /// With `reload`, an error is shown under the last good picture. Without it, an error ends the playing.
    package init(
        _ script: LoadedScript?, from time: Double, isPaused: Bool = false, on display: Display, of terminal: Terminal,
        fillsScreen: Bool, isColored: Bool = false, reload: Reload? = nil
    ) {
        self.script = script
        self.display = display
        self.terminal = terminal
        self.reload = reload
        self.isColored = isColored
        screen = PlayerScreen(display, on: terminal, isWhole: fillsScreen)
        playhead = Playhead(time: time, isPlaying: false)
        if let script { playhead.follow(script) }
        if !isPaused { playhead.resume() }
    }

    /// Gives the time of the last frame shown, and whether Ctrl-C ended the playing.
    package mutating func play() throws(EngineError) -> (time: Double, wasInterrupted: Bool) {
        defer { screen.close() }
        var clock: Double = monotonicSeconds()
        var isStale: Bool = true
        var shown: Double = playhead.time
        while true {
            if reloadIfChanged() {
                clock = monotonicSeconds()
                isStale = true
            }
            if isStale || playhead.time != shown, try draw() {
                shown = playhead.time
                isStale = false
            }
            let wait: Double = loadFailure == nil ? playhead.secondsToNextFrame - (monotonicSeconds() - clock) : 1
            var event: Terminal.Event = terminal.nextEvent(within: min(wait, reload == nil ? 1 : 0.1))
            let now: Double = monotonicSeconds()
            let wasPlaying: Bool = playhead.isPlaying
            if event == .timedOut, loadFailure == nil { playhead.advance(by: now - clock) }
            // The time that passes before a key counts too, unless the scene then stands still.
            if event == .timedOut || event == .resumed || !wasPlaying { clock = now }
            // A held key must not queue up frames.
            while event == .key {
                guard handle(PlayerKey(from: terminal)) else { return (shown, false) }
                event = terminal.nextEvent(within: 0)
                isStale = true
            }
            if event == .interrupted || event == .closed { return (shown, event == .interrupted) }
            if event == .resized || event == .resumed { screen.invalidate() }
            isStale = isStale || event != .timedOut || wasPlaying != playhead.isPlaying
        }
    }

    /// False ends the playing.
    private mutating func handle(_ key: PlayerKey?) -> Bool {
        switch key {
        case .toggle: if playhead.isPlaying { playhead.pause() } else { playhead.resume() }
        case .back: playhead.step(frames: -1)
        case .forward: playhead.step(frames: 1)
        case .farBack: playhead.seek(to: playhead.time - 1)
        case .farForward: playhead.seek(to: playhead.time + 1)
        case .start: playhead.seek(to: 0)
        case .end: playhead.seekToEnd()
        case .quit: return false
        case nil: break
        }
        return true
    }

    private mutating func reloadIfChanged() -> Bool {
        do {
            guard let fresh = try reload?() else { return false }
            script = fresh
            loadFailure = nil
            playhead.follow(fresh)
        } catch {
            loadFailure = error
        }
        return true
    }

    /// False if Ctrl-C stopped it.
    private mutating func draw() throws(EngineError) -> Bool {
        var message: [String] = lines(of: loadFailure)
        do {
            try render(above: 1 + message.count)
        } catch {
            guard error.cause != .interruption else { return false }
            guard reload != nil else { throw error }
            message = lines(of: loadFailure ?? error)
            let room: Display.Placement? = script.flatMap { screen.placement(of: $0, above: 1 + message.count) }
            if room != frame?.placement { frame = nil }
        }
        screen.draw(frame, lines: [playhead.bar(columns: display.window.columns)] + message)
        return true
    }

    private mutating func render(above lines: Int) throws(EngineError) {
        guard let script, let placement = screen.placement(of: script, above: lines) else {
            frame = nil
            try script?.withFrame(at: playhead.time, prints: false) { (_: Worker) in }
            return
        }
        frame = (try script.picture(at: playhead.time, size: placement.pixels, prints: false), placement)
    }

    private func lines(of failure: EngineError?) -> [String] {
        guard let diagnostic = failure?.diagnostics.first else { return [] }
        let columns: Int = display.window.columns
        let versions: [[Substring]] = [false, isColored].map { diagnostic.text(isColored: $0).split(separator: "\n") }
        // A line that has to be wrapped goes without its colours.
        return zip(versions[0], versions[1]).flatMap { (plain: Substring, painted: Substring) in
            String(plain).terminalWidth <= columns
                ? [String(painted)] : Player.wrap(plain.prefix(4 * columns), to: columns)
        }
    }

    private static func wrap(_ text: Substring, to columns: Int) -> [String] {
        var lines: [String] = [""]
        var used: Int = 0
        for character in text {
            let width: Int = String(character).terminalWidth
            if used + width > columns {
                lines = lines + [""]
                used = 0
            }
            lines[lines.count - 1].append(character)
            used += width
        }
        return lines
    }
}
