import ShapeSystem
import Testing

struct ChildProcessTests {
    @Test func wordsReachTheProgramAsTheyAre() throws {
        let (reading, writing) = try FileDescriptor.makePipe()
        defer { try? reading.close() }
        let child = try ChildProcess(["printf", "%s|", "a b", "$HOME;*"], output: writing)
        try writing.close()
        #expect(try reading.readAll(limit: 100) == Array("a b|$HOME;*|".utf8))
        #expect(child.wait() == .exited(0))
    }

    @Test func aSignalThatIsBlockedHereReachesTheChild() throws {
        var (blocked, before) = (Signals.set(of: [SIGTERM]), sigset_t())
        pthread_sigmask(SIG_BLOCK, &blocked, &before)
        defer { pthread_sigmask(SIG_SETMASK, &before, nil) }
        #expect(try ChildProcess(["sh", "-c", "kill -TERM $$; exit 7"]).wait() == .killed(signal: SIGTERM))
    }

    @Test func aMissingProgramIsAnError() {
        #expect(throws: SystemError(code: ENOENT)) { try ChildProcess(["no-such-program"]) }
    }
}
