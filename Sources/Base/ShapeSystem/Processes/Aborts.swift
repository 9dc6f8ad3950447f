import Libc

/// Swift aborts when the system refuses memory for an array, which nothing can catch. `Headroom` foresees the largest
/// buffers, and this ends the process properly for all the others.
package enum Aborts {
    /// An abort then removes the `ExitCleanup`, and one for lack of memory is an error with exit code 3.
    package static func takeOver() {
        // Once, so that the handler finds the list made, and need not allocate.
        ExitCleanup.forget(.process(0))
        // Swift 6.0 traps where later versions abort.
        for number in [SIGABRT, SIGILL, SIGTRAP] { takeOver(number) }
    }

    private static func takeOver(_ number: Int32) {
        signal(number) { (received: Int32) in
            let isOutOfMemory: Bool = errno == ENOMEM
            // In case this very thread holds the list's lock.
            alarm(5)
            ExitCleanup.removeAll {
                guard isOutOfMemory else { return }
                let message: StaticString = """
                    shape: error: the system does not grant the memory that this needs
                      hint: make the scene smaller, use fewer --jobs, or raise the limit (ulimit -v)

                    """
                _ = write(STDERR_FILENO, message.utf8Start, message.utf8CodeUnitCount)
                _exit(3)
            }
            signal(received, SIG_DFL)
            raise(received)
        }
    }
}
