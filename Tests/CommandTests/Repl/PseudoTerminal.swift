import Foundation
import TestSupport

/// The real program on a terminal of its own, in a folder of its own.
final class PseudoTerminal {
    struct Silence: Error, CustomStringConvertible {
        let description: String
    }

    static let prompt = "shape> "

    let folder: TemporaryFolder
    private(set) var id: pid_t = 0
    private var (master, slave): (Int32, Int32) = (0, 0)
    private var unread = Data()
    private var status: Int32?
    private var watchdog: Watchdog?
    private var originalModes: [tcflag_t] = []

    /// The window is 100 × 36 cells, each of 10 × 20 pixels unless it keeps that to itself. After `seconds` the
    /// program is killed.
    init(
        _ arguments: [String], program: String? = nil, in folder: TemporaryFolder? = nil,
        environment: [String: String] = [:], tellsPixels: Bool = true, seconds: Double = Watchdog.patience
    ) throws {
        let program = try program ?? Project.binary
        self.folder = try folder ?? TemporaryFolder()
        var size = winsize(ws_row: 36, ws_col: 100, ws_xpixel: tellsPixels ? 1000 : 0, ws_ypixel: tellsPixels ? 720 : 0)
        var name = [CChar](repeating: 0, count: 256)
        guard openpty(&master, &slave, &name, nil, &size) == 0 else { throw Silence(description: "no terminal") }
        for end in [master, slave] { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        _ = fcntl(master, F_SETFL, O_NONBLOCK)
        originalModes = modes
        let variables = [
            "TERM": "xterm-256color", "HOME": self.folder.path, "LANG": "C.UTF-8", "INPUTRC": "/dev/null",
            "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "",
        ].merging(environment) { $1 }
        var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        // The leader of a new session gets the first terminal that it opens.
        posix_spawn_file_actions_addopen(&actions, 0, name, O_RDWR, 0)
        for stream: Int32 in [1, 2] { posix_spawn_file_actions_adddup2(&actions, 0, stream) }
        var (none, all) = (sigset_t(), sigset_t())
        sigfillset(&all)
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setsigdefault(&attributes, &all)
        let newSession: Int32 = 0x80
        posix_spawnattr_setflags(&attributes, Int16(newSession | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
        let words = (["env", "-C", self.folder.path, program] + arguments).map { strdup($0) }
        let pairs = variables.map { strdup("\($0)=\($1)") }
        defer {
            for pointer in words + pairs { free(pointer) }
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
        }
        guard posix_spawn(&id, "/usr/bin/env", &actions, &attributes, words + [nil], pairs + [nil]) == 0 else {
            status = -1
            throw Silence(description: "cannot start \(program)")
        }
        watchdog = Watchdog(watching: id, named: [program] + arguments, seconds: seconds)
    }

    /// A REPL that has shown its first prompt.
    static func repl(
        _ flags: String..., graphics: String = "none", in folder: TemporaryFolder? = nil,
        environment: [String: String] = [:]
    )
        throws -> PseudoTerminal
    {
        let terminal = try PseudoTerminal(
            ["repl", "--graphics", graphics] + flags, in: folder, environment: environment)
        try terminal.read(through: prompt)
        return terminal
    }

    deinit {
        try? watchdog?.stop()
        if status == nil, id > 0 {
            Watchdog.kill(family: id)
            waitpid(id, nil, 0)
        }
        close(master)
        close(slave)
    }

    var isRestored: Bool { modes == originalModes }

    /// Keys that the program never takes are dropped in the end, and the next `read` fails.
    func type(_ keys: String) {
        let deadline = Date() + 60
        var rest = Array(keys.utf8)
        while !rest.isEmpty, Date() < deadline {
            rest.removeFirst(max(write(master, rest, rest.count), 0))
            if !rest.isEmpty { receive() }
        }
    }

    /// Types a line, and gives all that comes up to the next prompt.
    @discardableResult
    func enter(_ line: String) throws -> String {
        type(line + "\r")
        try read(through: "\n")
        return try read(through: PseudoTerminal.prompt)
    }

    /// The same without escape sequences, line ends around it, or the prompt.
    func answer(_ line: String) throws -> String {
        try enter(line).plain.dropLast(PseudoTerminal.prompt.count).trimmingCharacters(in: .whitespacesAndNewlines)
    }

    @discardableResult
    func read(through marker: String) throws -> String {
        let deadline = Date() + 60
        repeat {
            if let found = unread.range(of: Data(marker.utf8)) {
                defer { unread = Data(unread[found.upperBound...]) }
                return String(decoding: unread[..<found.upperBound], as: UTF8.self)
            }
            receive()
        } while Date() < deadline
        throw Silence(
            description:
                "no \(marker.debugDescription) in \(String(decoding: unread.suffix(600), as: UTF8.self).debugDescription)"
        )
    }

    func resize(columns: UInt16, rows: UInt16) {
        var size = winsize(ws_row: rows, ws_col: columns, ws_xpixel: columns * 10, ws_ypixel: rows * 20)
        _ = ioctl(master, UInt(TIOCSWINSZ), &size)
    }

    /// The exit code, or 128 plus the signal, and the last output.
    func ending() throws -> (status: Int32, output: String) {
        let deadline = Date() + 60
        var raw: Int32 = 0
        while waitpid(id, &raw, WNOHANG) == 0 {
            guard Date() < deadline else { throw Silence(description: "it does not end") }
            receive()
        }
        let code = raw & 127 == 0 ? raw >> 8 : 128 + raw & 127
        status = code
        try watchdog?.stop()
        while receive(), Date() < deadline {}
        return (code, String(decoding: unread, as: UTF8.self))
    }

    private var modes: [tcflag_t] {
        var settings = termios()
        tcgetattr(master, &settings)
        return [settings.c_iflag, settings.c_oflag, settings.c_lflag]
    }

    @discardableResult
    private func receive() -> Bool {
        var request = pollfd(fd: master, events: Int16(POLLIN), revents: 0)
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        guard poll(&request, 1, 50) > 0, case let count = Foundation.read(master, &buffer, buffer.count), count > 0
        else { return false }
        unread.append(contentsOf: buffer[..<count])
        return true
    }
}

extension String {
    var plain: String {
        replacingOccurrences(of: "\u{1B}\\[[0-9;?]*[A-Za-z]|\r", with: "", options: .regularExpression)
    }

    /// The groups of each match.
    func groups(of pattern: String) throws -> [[String]] {
        let text = NSString(string: self)
        return try NSRegularExpression(pattern: pattern).matches(
            in: self, range: NSRange(location: 0, length: text.length)
        ).map { match in
            (1..<match.numberOfRanges).map {
                match.range(at: $0).location == NSNotFound ? "" : text.substring(with: match.range(at: $0))
            }
        }
    }
}
