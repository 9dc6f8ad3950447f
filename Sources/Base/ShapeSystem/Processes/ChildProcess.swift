import Libc

/// Another program, started with no shell. It is killed if it is still running when its last reference goes.
package final class ChildProcess {
    package enum Ending: Equatable, Sendable, CustomStringConvertible {
        case exited(Int32)
        case killed(signal: Int32)

        package var description: String {
            switch self {
            case .exited(let code): "ended with exit code \(code)"
            case .killed(let signal): "was ended by signal \(signal)"
            }
        }
    }

    /// Held while a child starts, and while a new pipe could still be inherited.
    static let starting: Lock = Lock()

    package let id: pid_t
    private var known: Ending?

    /// The first word is looked up in `PATH`. A stream that is not given is shared with this process.
    ///
    /// With `outlivesUs`, neither Ctrl-C nor the end of this process ends it.
    package init(
        _ command: [String], input: FileDescriptor = .standardInput, output: FileDescriptor = .standardOutput,
        errors: FileDescriptor = .standardError, outlivesUs: Bool = false
    ) throws(SystemError) {
        guard let program = command.first, !command.contains(where: { $0.utf8.contains(0) }) else {
            throw SystemError(code: ENOENT)
        }
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t? = nil
            var attributes: posix_spawnattr_t? = nil
        #else
            var actions: posix_spawn_file_actions_t = .init()
            var attributes: posix_spawnattr_t = .init()
        #endif
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
            for word in words { free(word) }
        }
        for (number, stream) in [input, output, errors].enumerated() where stream.raw != number {
            posix_spawn_file_actions_adddup2(&actions, stream.raw, Int32(number))
        }
        // A child would inherit what `Signals.takeOver` blocks and ignores.
        var blocked: sigset_t = Signals.set(of: [])
        var restored: sigset_t = Signals.set(of: [SIGPIPE, SIGXFSZ])
        posix_spawnattr_setsigmask(&attributes, &blocked)
        posix_spawnattr_setsigdefault(&attributes, &restored)
        let ownGroup: Int32 = outlivesUs ? POSIX_SPAWN_SETPGROUP : 0
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | ownGroup))
        // If our parent left this ignored, the system would throw the child's exit code away.
        signal(SIGCHLD, SIG_DFL)
        id = try ExitCleanup.adding { () throws(SystemError) in
            var id: pid_t = 0
            let code: Int32 = ChildProcess.starting.holding {
                posix_spawnp(&id, program, &actions, &attributes, words, environ)
            }
            guard code == 0 else { throw SystemError(code: code) }
            return (id, .process(id))
        }
        if outlivesUs { ExitCleanup.forget(.process(id)) }
    }

    deinit {
        guard known == nil else { return }
        kill(id, SIGKILL)
        wait()
    }

    /// Nil while it runs.
    package var ending: Ending? { reap(options: WNOHANG) }

    @discardableResult
    package func wait() -> Ending {
        while true {
            if let ending = reap(options: 0) { return ending }
        }
    }

    private func reap(options: Int32) -> Ending? {
        if let known { return known }
        var status: Int32 = 0
        let result: pid_t = waitpid(id, &status, options)
        guard result == id || result < 0 && errno != EINTR else { return nil }
        ExitCleanup.forget(.process(id))
        let signal: Int32 = result < 0 ? SIGKILL : status & 0x7F
        known = signal == 0 ? .exited(status >> 8 & 0xFF) : .killed(signal: signal)
        return known
    }
}
