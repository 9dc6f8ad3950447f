import Libc

/// Handles signals on a thread of their own, where a handler may do anything.
package enum Signals {
    /// Gives true if it dealt with the signal. Otherwise the signal has its usual effect.
    package typealias Handler = @Sendable (Int32) -> Bool

    package static let watched: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH]

    private static let handler: Monitor<Handler?> = Monitor(nil)

    /// Call once, before any other thread starts. A failed write then gives an error instead of a signal, and a
    /// signal that ends the process first removes its `ExitCleanup`.
    package static func takeOver() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        // Under `nohup`, SIGHUP stays ignored.
        let previous: sig_t? = signal(SIGHUP, SIG_IGN)
        signal(SIGHUP, previous)
        let ignoresHangUp: Bool = unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
        let numbers: [Int32] = watched.filter { $0 != SIGHUP || !ignoresHangUp }
        mask(SIG_BLOCK, numbers)
        let started: pthread_t? = Threads.start(stackSize: 1 << 20) {
            var set: sigset_t = Signals.set(of: numbers)
            var number: Int32 = 0
            while sigwait(&set, &number) == 0 {
                if handler.update({ $0 })?(number) != true { performDefault(number) }
            }
        }
        if started == nil { mask(SIG_UNBLOCK, numbers) }
    }

    /// Gives back the handler that was there.
    @discardableResult
    package static func setHandler(_ new: Handler?) -> Handler? {
        handler.update { (current: inout Handler?) in
            defer { current = new }
            return current
        }
    }

    /// Ends or stops the process, as the signal would with no handler. After a stop, it returns.
    package static func performDefault(_ number: Int32) {
        func deliver() {
            signal(number, SIG_DFL)
            mask(SIG_UNBLOCK, [number])
            raise(number)
            mask(SIG_BLOCK, [number])
        }
        if number == SIGTSTP { return deliver() }
        guard number != SIGCONT, number != SIGWINCH else { return }
        ExitCleanup.removeAll {
            deliver()
            // The first process of a container is immune to its own signals.
            _exit(128 + number)
        }
    }

    package static func set(of numbers: [Int32]) -> sigset_t {
        var set: sigset_t = sigset_t()
        sigemptyset(&set)
        for number in numbers { sigaddset(&set, number) }
        return set
    }

    private static func mask(_ how: Int32, _ numbers: [Int32]) {
        var set: sigset_t = set(of: numbers)
        pthread_sigmask(how, &set, nil)
    }
}
