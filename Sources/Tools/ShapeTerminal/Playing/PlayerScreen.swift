import ShapeEngine
import ShapeScene
import ShapeSystem

/// The lines that a player draws on. Between frames the cursor rests at their top left, where a resize leaves it.
struct PlayerScreen {
    private let display: Display
    private let terminal: Terminal
    private let isWhole: Bool
    private let imageID: Int = Int.random(in: 256..<1 << 24)
    /// Nil when the lines must be cleared first.
    private var layout: (placement: Display.Placement?, rows: Int)?

    /// The whole screen is the alternate one, which gives the user's own back at the end.
    init(_ display: Display, on terminal: Terminal, isWhole: Bool) {
        self.display = display
        self.terminal = terminal
        self.isWhole = isWhole
        terminal.modes.write(Array(mode.enter.utf8), leaving: mode)
    }

    mutating func invalidate() { layout = nil }

    func close() { terminal.modes.write(Array(mode.leave.utf8), leaving: ScreenMode()) }

    /// Nil if there is no room for a picture above `lines` lines of text.
    func placement(of script: LoadedScript, above lines: Int) -> Display.Placement? {
        let rows: Int = display.window.rows - lines - (isWhole ? 0 : 1)
        guard display.showsPictures, rows > 0 else { return nil }
        return isWhole ? display.placement(of: script, rows: rows, largestScale: 4) : display.placement(of: script)
    }

    mutating func draw(_ frame: (picture: Picture, placement: Display.Placement)?, lines: [String]) {
        let top: Int = frame?.placement.rows ?? 0
        let lines: ArraySlice<String> = lines.prefix(max(1, display.window.rows - top))
        // Mode 2026 shows a frame all at once, and mode 7 would wrap a long line.
        var text: String = "\u{1B}[?2026h\u{1B}[?7l"
        if layout?.placement != frame?.placement || layout?.rows != top + lines.count {
            text += removal + (isWhole ? "\u{1B}[H\u{1B}[J" : "\r\u{1B}[J" + Display.room(for: top + lines.count))
            layout = (frame?.placement, top + lines.count)
        }
        var bytes: [UInt8] = Array((text + "\u{1B}7").utf8)
        if let frame {
            bytes += display.encode(frame.picture, at: frame.placement, id: imageID) + "\u{1B}8\u{1B}[\(top)B".utf8
        }
        bytes += (lines.map { "\u{1B}[K" + $0 }.joined(separator: "\r\n") + "\u{1B}8\u{1B}[?7h\u{1B}[?2026l").utf8
        terminal.modes.write(bytes, leaving: mode)
    }

    private var removal: String { display.graphics == .kitty ? InlineImage.kittyRemoval(id: imageID) : "" }

    private var mode: ScreenMode {
        isWhole
            ? ScreenMode(enter: "\u{1B}[?1049h\u{1B}[?25l", leave: removal + "\u{1B}[?1049l\u{1B}[?25h")
            : ScreenMode(enter: "\u{1B}[?25l", leave: (layout.map { "\u{1B}[\($0.rows)B" } ?? "") + "\u{1B}[?25h")
    }
}
