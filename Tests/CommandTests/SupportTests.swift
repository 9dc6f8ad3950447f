import Foundation
import TestSupport
import Testing

/// The tests' own tools, whose faults would let other tests hang or pass for nothing.
@Suite struct SupportTests {
    /// A child, one in a session of its own, and an orphan.
    private static let family = """
        sleep 900 & echo $! >ids; setsid sleep 900 & echo $! >>ids; (sleep 900 & echo $! >>ids); echo $$ >>ids; wait
        """

    private func expectAllToEnd(in folder: TemporaryFolder) throws {
        let ids = try folder.text("ids").split(separator: "\n").compactMap { pid_t($0) }
        let deadline = Date() + 60
        while ids.contains(where: Watchdog.isRunning), Date() < deadline { usleep(10_000) }
        #expect(ids.count == 4 && !ids.contains(where: Watchdog.isRunning))
        #expect(Watchdog.isRunning(getpid()))
    }

    @Test func aProgramThatHangsIsKilledWithItsChildren() throws {
        let folder = try TemporaryFolder()
        let error = thrown(Watchdog.Timeout.self) {
            try ProgramRun(["sh", "-c", Self.family], directory: folder.path, seconds: 3)
        }
        #expect(error?.description.hasPrefix("killed after 3.0 seconds, with its children: sh -c sleep") == true)
        try expectAllToEnd(in: folder)
    }

    @Test func aProgramThatHangsOnATerminalIsKilledWithItsChildren() throws {
        let terminal = try PseudoTerminal(["-c", Self.family], program: "sh", seconds: 3)
        #expect(throws: Watchdog.Timeout.self) { try terminal.ending() }
        try expectAllToEnd(in: terminal.folder)
    }

    @Test func aBinaryOlderThanItsSourcesIsRefused() throws {
        let folder = try TemporaryFolder()
        try folder.put(Project.text(of: "scripts/build"), "scripts/build")
        func built() throws -> String { try Project.releaseBinary(in: folder.path) }
        #expect(throws: Project.StaleBinary.self) { try built() }
        for name in ["Package.swift", "Sources/a.swift", ".build/release/shape"] { try folder.put("", name) }
        let stamp = "chmod +x .build/release/shape; touch -d '1 minute' .build/shape.stamp"
        _ = try ProgramRun(["sh", "-c", stamp], directory: folder.path)
        #expect(try built() == folder.path + "/.build/release/shape")
        try ProgramRun.output(of: ["touch", "-d", "2 minutes", folder["Sources/a.swift"]])
        #expect(throws: Project.StaleBinary.self) { try built() }
    }

    /// A test with no arguments passes.
    @Test func theListsThatDriveTestsAreNotEmpty() throws {
        #expect(!Project.examples.isEmpty && !Project.files(in: "docs", ending: ".md").isEmpty)
        #expect(try Project.text(of: "Tests/Compatibility/command-lines.txt").split(separator: "\n").count > 1)
    }
}
