import Foundation
import TestSupport
import Testing

@Suite struct ReplKeyTests {
    @Test func theFirstScreenSuggestsLinesThatWork() throws {
        let terminal = try PseudoTerminal(["--graphics", "none"])
        let lines = try terminal.read(through: PseudoTerminal.prompt).plain.groups(of: "\n    ([^:\n]+)").map { $0[0] }
        try #require(lines.count == 2)
        for line in lines { #expect(try terminal.answer(line) == "") }
    }

    @Test func unfinishedInputGoesOnAndControlCDropsIt() throws {
        let terminal = try PseudoTerminal.repl()
        terminal.type("[1,\r")
        try terminal.read(through: "...> ")
        #expect(try terminal.answer("2]") == "[1, 2]")
        terminal.type("[1,\r3")
        try terminal.read(through: "...> 3")
        terminal.type("\u{3}")
        try terminal.read(through: PseudoTerminal.prompt)
        #expect(try terminal.answer("4") == "4")
    }

    @Test func controlCStopsAnEndlessLoop() throws {
        let terminal = try PseudoTerminal.repl("--max-steps", "1e13")
        try terminal.enter("var n = 1")
        terminal.type("while true { n += 1 }\r")
        try terminal.read(through: "\u{1B}[?2004l")
        terminal.type("\u{3}")
        #expect(try terminal.read(through: PseudoTerminal.prompt).contains("interrupted"))
        #expect(try terminal.answer(":list") == "1 | var n = 1")
    }

    @Test func aTypedLineExtendsTheLastEntry() throws {
        let terminal = try PseudoTerminal.repl()
        try terminal.enter("circle()")
        #expect(try terminal.answer(".strok(red)").contains("did you mean 'stroke'?"))
        for line in [".stroke(red)", "if false { star() }", "else { ellipse() }", "nonsense()", ".fill(blue)"] {
            try terminal.enter(line)
        }
        #expect(
            try terminal.answer(":list")
                == "1 | circle()\n 2 | .stroke(red)\n 3 | if false { star() }\n 4 | else { ellipse() }")
    }

    @Test func aPasteWaitsForEnter() throws {
        let terminal = try PseudoTerminal.repl()
        terminal.type("\u{1B}[200~func f() {\r\tk * 2\r}\rlet k = 21\rf()\u{1B}[201~")
        try terminal.read(through: "let k = 21")
        terminal.type("\r")
        #expect(try !terminal.read(through: "42\r\n").contains("error"))
    }

    @Test(arguments: [
        ("smooths\t(0, 1, 0.5)", "0.5"), ("[1, 2].rever\t()", "[2, 1]"), ("clamp(5, hi\t2)", "2"),
        ("ease(.line\t, 0.25)", "0.25"),
        ("tween(0, 1, curve: .easeInO\t)", "0"), (":tim\t", "0s"), ("größ\t", "3"), ("twice(amo\t4)", "8"),
        ("json(\"da\tmy-n\t\")", "7"),
        (":load data/my-s\t", ""),
    ])
    func tabCompletes(keys: String, answer: String) throws {
        let terminal = try PseudoTerminal.repl()
        try terminal.folder.write("7".utf8, to: "data/my-number.json")
        try terminal.folder.write("circle()".utf8, to: "data/my-scene.shape")
        try terminal.enter("let größe = 3; func twice(amount) { 2 * amount }")
        #expect(try terminal.answer(keys) == answer)
    }

    @Test func historySearchAndInputrc() throws {
        let folder = try TemporaryFolder()
        let environment = [
            "XDG_STATE_HOME": folder["state"],
            "INPUTRC": try folder.write("\"\\C-o\": \"6 * 7\"\n".utf8, to: "inputrc"),
        ]
        let first = try PseudoTerminal.repl(environment: environment)
        for line in ["100 + 11", "2 + 2"] { try first.enter(line) }
        #expect(try folder.read("state/shape/history") == Array("100 + 11\n2 + 2\n".utf8))
        let second = try PseudoTerminal.repl(environment: environment)
        #expect(try ["\u{1B}[A", "\u{12}100", "\u{F}"].map(second.answer) == ["4", "111", "42"])
    }

    @Test func saveAsksBeforeReplacingAnotherFile() throws {
        let terminal = try PseudoTerminal.repl()
        try terminal.folder.write("precious".utf8, to: "a.shape")
        try terminal.enter("circle()")
        for (reply, content) in [("", "precious"), ("y", "circle()\n")] {
            terminal.type(":save a.shape\r")
            try terminal.read(through: "[y/N] ")
            try terminal.enter(reply)
            #expect(try terminal.folder.read("a.shape") == Array(content.utf8))
        }
    }

    @Test func theEditorGetsAPlainTerminal() throws {
        let terminal = try PseudoTerminal.repl(environment: ["EDITOR": "stty -a; sed -i s/1/2/"])
        try terminal.enter("let a = 1")
        #expect(try terminal.answer(":edit").contains(" icanon iexten echo "))
        #expect(try terminal.answer("a") == "2")
    }

    @Test(arguments: [0, SIGTERM, SIGHUP, SIGQUIT], [false, true])
    func theTerminalIsRestored(signal: Int32, isPlaying: Bool) throws {
        let terminal = try PseudoTerminal.repl()
        if isPlaying {
            terminal.type(":play\r")
            try terminal.read(through: "q ends")
        }
        #expect(!terminal.isRestored)
        if signal == 0 { terminal.type(isPlaying ? "q\u{4}" : "\u{4}") } else { kill(terminal.id, signal) }
        let (status, output) = try terminal.ending()
        #expect(status == (signal == 0 ? 0 : 128 + signal))
        #expect(terminal.isRestored && output.contains(isPlaying ? "\u{1B}[?25h" : "\u{1B}[?2004l"))
    }

    @Test func controlZRestoresAndResumes() throws {
        // Unlike bash, this shell does not mend the terminal itself.
        let terminal = try PseudoTerminal(
            ["-mc", "\"$0\" --graphics none; echo paused; read line; fg", Project.binary], program: "dash")
        try terminal.read(through: PseudoTerminal.prompt)
        terminal.type("6 *")
        try terminal.read(through: "6 *")
        terminal.type("\u{1A}")
        try terminal.read(through: "paused")
        #expect(terminal.isRestored)
        terminal.type("\r")
        try terminal.read(through: "shape> 6 *")
        #expect(try terminal.answer(" 7") == "42")
    }

    @Test func textFromAScriptIsEscaped() throws {
        let folder = try TemporaryFolder()
        try folder.write("/// \u{1B}]0;x\nparam p = \"\u{1B}]0;x\"".utf8, to: "a.shape")
        let terminal = try PseudoTerminal.repl("a.shape", in: folder)
        for line in [":list", ":set", ":help p", "p", "print(p)", "assert(false, p)"] {
            let output = try terminal.enter(line)
            #expect(output.contains("\\u{1B}]0;x") && !output.contains("\u{1B}]0"), "\(line)")
        }
    }
}
