import Foundation
import TestSupport
import Testing

@Suite struct CompatibilityTests {
    private static let lines = ((try? Project.text(of: "Tests/Compatibility/command-lines.txt")) ?? "")
        .split(separator: "\n").dropFirst().map(String.init)

    @Test(arguments: lines) func aReleasedCommandLineStillWorks(line: String) throws {
        let fields = line.components(separatedBy: " | ")
        let folder = try TemporaryFolder()
        try FileManager.default.copyItem(atPath: Project.root + "/Tests/Compatibility/Scenes", toPath: folder["scenes"])
        let run = try shape(fields[1].components(separatedBy: " "), in: folder["scenes"])
        #expect(String(run.status) == fields[0], "\(run.errors)")
        if fields.count > 2 { #expect(run.text.contains(fields[2])) }
    }

    @Test func theExamplesOfTheFirstReleaseMatchItsSnapshots() throws {
        let run = try TemporaryFolder().bash(
            "cp -r '\(Project.root)/Tests/Compatibility/Examples/.' . && shape test *.shape --samples 3 --width 240")
        #expect(run.status == 0, "\(run.text)\(run.errors)")
    }

    @Test func everyCommandAndFlagIsListedAndDocumented() throws {
        let words = Set(Self.lines.flatMap { $0.split { " =".contains($0) } })
        let docs = try ["commands", "ci", "repl"].map { try Project.text(of: "docs/\($0).md") }.joined()
        let commands = try shape("--help").text.matches(of: #/\n  ([a-z]+)  +[A-Z]/#).map(\.1)
        #expect(commands.count == 13)
        for command in commands {
            for name in [command] + (try shape(String(command), "--help").text.matches(of: #/--[a-z][a-z-]+/#).map(\.0))
            {
                #expect(words.contains(name) && docs.contains(name), "\(name) of \(command)")
            }
        }
    }
}
