import Foundation
import TestSupport
import Testing

@Suite struct ReplPasteTests {
    private func drawings(_ range: Range<Int>) -> String { range.map { "circle(\($0))\n" }.joined() }

    @Test func aLongRunGivesWhatItsEntriesWouldOneByOne() throws {
        let input =
            drawings(0..<100) + "let a = 1\n\n// b\nlet b = a + 1\nb\nnope\n" + drawings(100..<200)
            + "print(7)\nlet a = 5\n"
            + drawings(200..<300) + ".fill(red)\n:undo\n:list\nb\n"
        let run = try shape("repl", input: input)
        let script = drawings(0..<100) + "let a = 5\n\n// b\nlet b = a + 1\n" + drawings(100..<299)
        #expect(run.text == "2\n" + script + "6\n")
        #expect(
            run.errors.components(separatedBy: "error:").count == 2 && run.errors.hasSuffix("\n7\n"), "\(run.errors)")
    }

    @Test func aQuestionWhoseAnswerIsNilStaysOutOfTheScript() throws {
        let run = try shape("repl", input: drawings(0..<50) + "[].first\n" + drawings(50..<100) + ":list\n")
        #expect(run.text.hasSuffix(drawings(0..<100)))
    }

    @Test func linesPastedWithoutBracketsAreAllTaken() throws {
        let terminal = try PseudoTerminal.repl()
        terminal.type(
            ("var n = 0\n" + String(repeating: "n += 1\n", count: 300) + "n * 1001\n").replacing("\n", with: "\r"))
        #expect(try !terminal.read(through: "300300").contains("error"))
    }

    @Test func anEntryOfSeveralLinesComesBackWhole() throws {
        let folder = try TemporaryFolder()
        let first = try PseudoTerminal.repl(in: folder)
        for line in ["[20, // a comment", "  22"] {
            first.type(line + "\r")
            try first.read(through: "...> ")
        }
        #expect(try first.answer("].sum()") == "42")
        for terminal in [first, try PseudoTerminal.repl(in: folder)] {
            #expect(try terminal.enter("\u{1B}[A").contains("42"))
        }
    }

    @Test func aLateAnswerIsNotLeftForTheShell() throws {
        let folder = try TemporaryFolder()
        try folder.put("circle()", "a.shape")
        let script = "'\(try Project.binary)' show a.shape; echo ended; read -r line; echo \"got<$line>\""
        let terminal = try PseudoTerminal(["-c", script], program: "/bin/sh", in: folder)
        try terminal.read(through: "\u{1B}[c")
        Thread.sleep(forTimeInterval: 0.6)
        terminal.type("\u{1B}[?62;4c")
        try terminal.read(through: "ended")
        terminal.type("x\r")
        #expect(try terminal.read(through: ">").contains("got<x>"))
    }
}
