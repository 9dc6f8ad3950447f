import Libc
import ShapeSystem
import Synchronization

/// All that is changed in a terminal, kept where the signal thread can put it back.
final class TerminalModes: Sendable {
    private struct State {
        var settings: termios
        var screen: ScreenMode = ScreenMode()
        /// The terminal is as it was found: after Ctrl-Z, or while another program has it.
        var isReleased: Bool = false
    }

    private let input: FileDescriptor
    private let output: FileDescriptor
    private let original: termios
    private let state: Mutex<State>

    init(input: FileDescriptor, output: FileDescriptor) {
        var found: termios = termios()
        tcgetattr(input.raw, &found)
        self.input = input
        self.output = output
        original = found
        state = Mutex(State(settings: found))
    }

    /// Keys arrive one at a time and unseen. Ctrl-C discards no output, since half a picture would jam the terminal.
    func useRawKeys(echoes: Bool = false) {
        var settings: termios = original
        settings.c_lflag &= ~tcflag_t(ICANON | ECHO)
        settings.c_lflag |= tcflag_t(echoes ? ECHO : NOFLSH)
        withUnsafeMutableBytes(of: &settings.c_cc) {
            $0[Int(VMIN)] = 1
            $0[Int(VTIME)] = 0
        }
        state.withLock { (state: inout State) in
            state.settings = settings
            if !state.isReleased { tcsetattr(input.raw, TCSANOW, &settings) }
        }
    }

    /// Notes what `change` does to the terminal's settings, so that they come back after Ctrl-Z.
    func adopt(_ screen: ScreenMode, _ change: () -> Void) {
        state.withLock { (state: inout State) in
            change()
            state.screen = screen
            if !state.isReleased { tcgetattr(input.raw, &state.settings) }
        }
    }

    /// No signal restores the terminal in the middle of `bytes`. `screen` is its mode after them.
    func write(_ bytes: [UInt8], leaving screen: ScreenMode? = nil) {
        state.withLock { (state: inout State) in
            if !state.isReleased { try? output.write(bytes) }
            state.screen = screen ?? state.screen
        }
    }

    /// Puts the terminal back, and runs `body` before anything can change it again.
    func release(then body: () -> Void = {}) {
        for _ in 0..<500 {
            let done: Void? = state.withLockIfAvailable { (state: inout State) in
                restore(writing: state.isReleased ? "" : state.screen.leave)
                state.isReleased = true
                body()
            }
            if done != nil { return }
            pause(milliseconds: 2)
        }
        // A terminal that takes no output must not keep a signal from ending the process.
        restore(writing: "")
        body()
    }

    /// Takes a released terminal back, once this process is in the foreground. Gives whether it was released.
    func reclaim() -> Bool {
        guard state.withLock({ $0.isReleased }) else { return false }
        while !isInForeground { pause(milliseconds: 50) }
        state.withLock { (state: inout State) in
            tcsetattr(input.raw, TCSANOW, &state.settings)
            try? output.write(state.screen.enter)
            state.isReleased = false
        }
        return true
    }

    private var isInForeground: Bool { [-1, getpgrp()].contains(tcgetpgrp(input.raw)) }

    private func restore(writing text: String) {
        guard isInForeground else { return }
        var request: pollfd = pollfd(fd: output.raw, events: Int16(POLLOUT), revents: 0)
        if poll(&request, 1, 200) > 0 { try? output.write(text) }
        var settings: termios = original
        tcsetattr(input.raw, TCSANOW, &settings)
    }
}

/// The escape sequences that switch a state of the screen on and off.
package struct ScreenMode: Sendable {
    let enter: String
    let leave: String

    package init(enter: String = "", leave: String = "") {
        self.enter = enter
        self.leave = leave
    }
}
