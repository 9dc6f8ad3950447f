enum PlayerKey {
    case toggle, back, forward, farBack, farForward, start, end, quit

    /// Reads one key, with all the bytes of its sequence. Nil if it means nothing to the player.
    init?(from terminal: Terminal) {
        guard let first = terminal.takeKey() else { return nil }
        var bytes: [UInt8] = [first]
        if first == 0x1B, let second = terminal.peekKey(within: 0.05), "[O".utf8.contains(second) {
            while let next = terminal.takeKey(within: 0.05) {
                bytes.append(next)
                if bytes.count > 2, next >= 0x40 { break }
            }
            bytes.removeFirst(2)
            bytes.insert(UInt8(ascii: "^"), at: 0)
        }
        switch String(decoding: bytes, as: UTF8.self) {
        case " ": self = .toggle
        case "^D", ",": self = .back
        case "^C", ".": self = .forward
        case "^B", "^1;2D": self = .farBack
        case "^A", "^1;2C": self = .farForward
        case "^H", "^1~", "0": self = .start
        case "^F", "^4~": self = .end
        case "q", "Q", "\u{1B}", "\u{4}": self = .quit
        default: return nil
        }
    }
}
