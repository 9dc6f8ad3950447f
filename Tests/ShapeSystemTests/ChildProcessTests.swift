import Libc
import ShapeSystem
import TestSupport
import Testing

struct ChildProcessTests {
    @Test func wordsReachTheProgramAsTheyAre() throws {
        let (reading, writing) = try FileDescriptor.makePipe()
        defer { try? reading.close() }
        let child = try ChildProcess(["printf", "%s|", "a b", "$HOME;*"], output: writing)
        let watchdog = Watchdog(watching: child.id, named: ["printf"])
        try writing.close()
        #expect(try reading.readAll(limit: 100) == Array("a b|$HOME;*|".utf8))
        #expect(child.wait() == .exited(0))
        try watchdog.stop()
    }

    @Test func aSignalThatIsBlockedHereReachesTheChild() throws {
        var (blocked, before) = (Signals.set(of: [SIGTERM]), sigset_t())
        pthread_sigmask(SIG_BLOCK, &blocked, &before)
        defer { pthread_sigmask(SIG_SETMASK, &before, nil) }
        let child = try ChildProcess(["sh", "-c", "kill -TERM $$; exit 7"])
        let watchdog = Watchdog(watching: child.id, named: ["sh"])
        #expect(child.wait() == .killed(signal: SIGTERM))
        try watchdog.stop()
    }

    @Test func aMissingProgramIsAnError() {
        #expect(throws: SystemError.missing) { try ChildProcess(["no-such-program"]) }
    }
}
