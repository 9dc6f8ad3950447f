import Foundation

/// Ends a child process, and all that it started, if it runs for too long.
package final class Watchdog: @unchecked Sendable {
    package struct Timeout: Error, CustomStringConvertible {
        package let description: String
    }

    /// Long enough for a busy machine, since no test is timed.
    package static let patience: Double = 300

    private let lock = NSLock()
    private let stopped = DispatchSemaphore(value: 0)
    private let timeout: Timeout
    private var isWatching = true
    private var hasFired = false

    package init(watching id: pid_t, named command: [String], seconds: Double = patience) {
        let name = command.joined(separator: " ").prefix(500)
        timeout = Timeout(description: "killed after \(seconds) seconds, with its children: \(name)")
        // A thread of its own, since waiting tests can hold all those of the pool.
        Thread.detachNewThread { [self] in
            _ = stopped.wait(timeout: .now() + seconds)
            lock.withLock {
                hasFired = isWatching
                if isWatching { Watchdog.kill(family: id) }
            }
        }
    }

    /// Call it once the process has ended. It throws if that was the watchdog's doing.
    package func stop() throws {
        lock.withLock { isWatching = false }
        stopped.signal()
        if lock.withLock({ hasFired }) { throw timeout }
    }

    /// Kills a process and its descendants, and the orphans in any group or session that one of them leads.
    package static func kill(family id: pid_t) {
        var family: Set<pid_t> = []
        var found: [pid_t] = [id]
        while !found.isEmpty {
            // Stopped, they can start no more while the others are looked for.
            for member in found { Foundation.kill(member, SIGSTOP) }
            family.formUnion(found)
            let all = ((try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap { pid_t($0) }
            found = all.filter { other in
                let parentGroupAndSession = status(of: other).dropFirst().prefix(3).compactMap { pid_t($0) }
                return !family.contains(other) && !family.isDisjoint(with: parentGroupAndSession)
            }
        }
        for member in family { Foundation.kill(member, SIGKILL) }
    }

    /// False too for one that has ended, but that nothing has waited for.
    package static func isRunning(_ id: pid_t) -> Bool { status(of: id).first.map { $0 != "Z" && $0 != "X" } ?? false }

    /// The fields of `/proc/ID/stat` after the program's name.
    private static func status(of id: pid_t) -> [Substring] {
        let text = String(decoding: FileManager.default.contents(atPath: "/proc/\(id)/stat") ?? Data(), as: UTF8.self)
        return text.split(separator: ")").last?.split(separator: " ") ?? []
    }
}
