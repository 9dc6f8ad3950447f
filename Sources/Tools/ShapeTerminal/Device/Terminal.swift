import Libc
import ShapeSystem
import Synchronization

/// A terminal in raw mode, with its keys and signals as one stream of events. It is restored on every way out.
package final class Terminal {
    package enum Event: Equatable {
        /// `takeKey` has a byte.
        case key
        case interrupted
        case resized
        /// After Ctrl-Z, the screen holds something else.
        case resumed
        case closed
        case timedOut
    }

    private final class Flags: Sendable {
        let isInterrupted: Atomic<Bool> = Atomic(false)
        let isResized: Atomic<Bool> = Atomic(false)
        let isLent: Atomic<Bool> = Atomic(false)
    }

    package let output: FileDescriptor
    let modes: TerminalModes
    private(set) var replies: Replies = Replies()
    private let input: FileDescriptor
    private let flags: Flags = Flags()
    private let wakeUp: FileDescriptor
    private var keys: ArraySlice<UInt8> = []
    private var isClosed: Bool = false
    /// When a terminal that has not answered is taken for one that never does.
    private var answerDeadline: Double = 0

    /// `close` must follow.
    package init(input: FileDescriptor, output: FileDescriptor) throws(SystemError) {
        let pipe: (reading: FileDescriptor, writing: FileDescriptor) = try FileDescriptor.makePipe()
        _ = fcntl(pipe.writing.raw, F_SETFL, O_NONBLOCK)
        self.input = input
        self.output = output
        wakeUp = pipe.reading
        modes = TerminalModes(input: input, output: output)
        Signals.setHandler { [flags, modes] (number: Int32) in
            switch number {
            case SIGCONT: break
            case SIGWINCH: flags.isResized.store(true, ordering: .relaxed)
            case SIGINT: flags.isInterrupted.store(true, ordering: .relaxed)
            case SIGQUIT where flags.isLent.load(ordering: .relaxed): break
            default: modes.release { Signals.performDefault(number) }
            }
            var byte: UInt8 = 0
            _ = Libc.write(pipe.writing.raw, &byte, 1)
            return true
        }
        modes.useRawKeys()
    }

    package func close() {
        // An answer that came after this program had ended would be typed into the shell.
        while replies.areAwaited, !isClosed, !isInterrupted(), monotonicSeconds() < answerDeadline {
            receive(until: answerDeadline)
        }
        modes.release()
        Signals.setHandler(nil)
    }

    /// Holds from Ctrl-C until `takeInterruption`.
    package var isInterrupted: @Sendable () -> Bool { { [flags] in flags.isInterrupted.load(ordering: .relaxed) } }

    @discardableResult
    package func takeInterruption() -> Bool { flags.isInterrupted.exchange(false, ordering: .relaxed) }

    package func write(_ text: String) { write(Array(text.utf8)) }

    func write(_ bytes: [UInt8]) {
        _ = modes.reclaim()
        modes.write(bytes)
    }

    package func nextEvent(within seconds: Double = .infinity) -> Event {
        let deadline: Double = monotonicSeconds() + seconds
        var hasLooked: Bool = false
        while true {
            if modes.reclaim() { return .resumed }
            if !keys.isEmpty { return .key }
            if takeInterruption() { return .interrupted }
            if flags.isResized.exchange(false, ordering: .relaxed) { return .resized }
            if isClosed { return .closed }
            if hasLooked, monotonicSeconds() >= deadline { return .timedOut }
            receive(until: deadline)
            hasLooked = true
        }
    }

    /// Nil if none comes in time, or after Ctrl-C.
    package func peekKey(within seconds: Double = 0) -> UInt8? {
        let deadline: Double = monotonicSeconds() + seconds
        while keys.isEmpty, !isClosed, !isInterrupted() {
            receive(until: deadline)
            if monotonicSeconds() >= deadline { break }
        }
        return keys.first
    }

    /// Whether the keys that wait hold an Enter, as when text is pasted. More may be on their way in pieces.
    package func hasWholeLineWaiting() -> Bool {
        func isEnter(_ key: UInt8) -> Bool { key == UInt8(ascii: "\r") || key == UInt8(ascii: "\n") }
        if !keys.contains(where: isEnter) { receive(until: monotonicSeconds() + (keys.isEmpty ? 0 : 0.02)) }
        return keys.contains(where: isEnter)
    }

    package func takeKey(within seconds: Double = 0) -> UInt8? {
        peekKey(within: seconds).flatMap { _ in keys.popFirst() }
    }

    /// Hands the terminal, as it was found, to another program.
    package func lend<Output>(_ body: () throws -> Output) rethrows -> Output {
        modes.release()
        flags.isLent.store(true, ordering: .relaxed)
        defer {
            flags.isLent.store(false, ordering: .relaxed)
            takeInterruption()
            _ = modes.reclaim()
        }
        return try body()
    }

    /// Lets a line editor set its own modes in `start`. It echoes only if it finds the terminal echoing.
    package func beginEditing(_ screen: ScreenMode, _ start: () -> Void) {
        _ = modes.reclaim()
        modes.useRawKeys(echoes: true)
        modes.adopt(screen, start)
    }

    package func endEditing() {
        modes.useRawKeys()
        modes.write([], leaving: ScreenMode())
    }

    /// Asks what the terminal can do. Keys typed meanwhile are kept, and an answer that comes late is still taken.
    func probe(asksKitty: Bool) {
        replies.areAwaited = true
        write(Replies.questions(asksKitty: asksKitty))
        answerDeadline = monotonicSeconds() + 2
        let deadline: Double = monotonicSeconds() + 0.25
        while replies.areAwaited, !isClosed, monotonicSeconds() < deadline { receive(until: deadline) }
    }

    /// Waits for input or a signal.
    private func receive(until deadline: Double) {
        var bytes: [UInt8] = readInput(within: deadline - monotonicSeconds())
        // An answer may arrive in pieces.
        while replies.extract(from: &bytes), case let more = readInput(within: 0.1), !more.isEmpty { bytes += more }
        keys += bytes
    }

    private func readInput(within seconds: Double) -> [UInt8] {
        var requests: [pollfd] = [wakeUp, input].map { pollfd(fd: $0.raw, events: Int16(POLLIN), revents: 0) }
        guard poll(&requests, 2, Int32((min(max(seconds, 0), 3600) * 1000).rounded(.up))) > 0 else { return [] }
        var buffer: [UInt8] = Array(repeating: 0, count: 4096)
        let isSignal: Bool = requests[0].revents != 0
        let count: Int = read((isSignal ? wakeUp : input).raw, &buffer, buffer.count)
        guard !isSignal else { return [] }
        if count == 0 || count < 0 && errno != EINTR && errno != EAGAIN { isClosed = true }
        return Array(buffer.prefix(max(count, 0)))
    }
}
