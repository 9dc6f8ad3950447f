import Foundation
import TestSupport
import Testing

@Suite struct DiagnosticsTests {
    private let failing = """
        scene(duration: 5s, fps: 1)
        let colors = [red, blue]
        func tint(i) {\tcolors[i] }
        print(t)
        circle().fill(tint(frame))
        """

    @Test func anErrorShowsItsPlaceTraceAndTimeAfterThePrintsBeforeIt() throws {
        let run = try shape("render", "-", "-o", "/dev/null", "--format", "rgba", "--jobs", "4", input: failing)
        #expect(run.status == 1)
        #expect(
            run.errors == """
                0
                1
                2
                <stdin>:3:16: error: index 2 is out of range for a list of 2 items
                 3 | func tint(i) {    colors[i] }
                   |                   ^^^^^^^^^
                   hint: indexes run from 0 to 1; 'i % list.count' wraps around
                   in 'tint', called at <stdin>:5:15
                   at t = 2s

                """)
    }

    @Test func theEarliestErrorWinsAlthoughALaterOneComesSooner() throws {
        let source = "scene(duration: 1s)\nif frame == 1 { for i in 0..<5_000_000 { } }\nassert(frame == 0, frame)"
        #expect(try shape("check", "-", "--jobs", "4", input: source).errors.contains("assertion failed: 1\n"))
    }

    @Test func jsonHasOneObjectALine() throws {
        let lines = try shape("check", "-", "--diagnostics", "json", input: failing).errors.split(separator: "\n")
        let objects = try lines.compactMap { try JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any] }
        #expect(objects.map { $0["severity"] as? String } == ["print", "print", "print", "error"])
        #expect(["line", "column", "endColumn", "time"].map { objects[3][$0] as? Int } == [3, 16, 25, 2])
    }

    @Test func aScriptsTextStaysText() throws {
        let text = #"<b a=\"1\">&'%\u{1B}[2J\u{1}\n::error::x ##[y]"#
        let folder = try TemporaryFolder()
        try folder.put("print(\"\(text)\")\nassert(false, \"\(text)\") // \u{1B}[2J", "<a&b>,\".shape")
        let terminal = try shape("test", ".", "--junit", "r.xml", "--report", ".", in: folder.path)
        #expect(terminal.status == 1 && !terminal.errors.contains("\u{1B}") && !terminal.errors.contains("\u{1}"))
        let message = try folder.bash("xmllint --xpath 'string(//error)' r.xml")
        #expect(message.status == 0 && message.text.contains("<b a=\"1\">&'%"))
        #expect(try !folder.text("index.html").contains("<b a") && !folder.text("index.html").contains("<a&b"))

        let github = try shape("check", ".", "--diagnostics", "github", in: folder.path).errors.split(separator: "\n")
        #expect(github.count == 3 && github.dropLast().allSatisfy { $0.hasPrefix("print: ") && !$0.contains("##[") })
        #expect(github[2].hasPrefix("::error file=<a&b>%2C\".shape,line=2,col=8") && github[2].contains("'%25"))

        let source = "scene(title: \"\(text)\"); text(\"\(text)\").id(\"\(text)\").label(\"\(text)\")"
        try folder.write(render(source: source, as: "svg"), to: "a.svg")
        let title = try folder.bash(
            #"xmllint --xpath 'concat(count(//*[local-name()="b"]), //*[local-name()="title"])' a.svg"#)
        #expect(title.text.hasPrefix("0<b a=\"1\">&'%"))
    }

    @Test func scriptsReadTheSameHoweverTheyWereSaved() throws {
        let text = "// Größe\nlet größe = 90°\nprint(\"é\",\n  größe)\n"
        let saved: [Data?] = [
            text.replacing("\n", with: "\r\n").data(using: .utf8), text.replacing("\n", with: "\r").data(using: .utf8),
            ("\u{FEFF}#!/usr/bin/env shape\n" + text).data(using: .utf8), text.data(using: .utf16),
            text.data(using: .utf16BigEndian),
            Data(text.unicodeScalars.map { UInt8($0.value) }), text.replacing(" ", with: "\u{A0}\t").data(using: .utf8),
            text.replacing("größe =", with: "gro\u{308}ße =").data(using: .utf8),
        ]
        for data in saved {
            let run = try ProgramRun(
                [Project.binary, "eval", "-"], input: Array(try #require(data)), environment: ["LC_ALL": "de_DE"])
            #expect(run.errors == "é 90deg\n")
        }
    }

    @Test func aBinaryFileGetsOneMessage() throws {
        let run = try shape("check", "-", input: "\u{89}PNG\r\n\u{1A}\n\0\0\0\rIHDR\0\0")
        #expect(run.status == 1 && run.errors.contains("not a Shape script"), "\(run.errors)")
        #expect(run.errors.count { $0 == "\n" } == 1, "\(run.errors)")
    }
}

@Suite struct EditTests {
    @Test(arguments: [
        "var a = true; a &= false", "circle().opacity", "circle(3, radus: 3)", "circle(radus: 3, radius: 3)",
        "print(1 of)",
        "let x = 1 elif 2", "var abc = 1; func f() { abd }",
    ])
    func noEditIsOfferedThatWouldNotMend(source: String) throws {
        let run = try shape("check", "-", "--diagnostics", "json", input: source)
        let object = try JSONSerialization.jsonObject(with: Data(run.errors.utf8)) as? [String: Any]
        #expect((object?["edits"] as? [Any])?.count == 0)
    }

    @Test(arguments: [
        ("é = 1\ncircle(raduis: 3)", 2, 8, 14, "radius"), ("print(\"é\", [1].count())", 1, 21, 23, ""),
        ("circle().stroke", 1, 16, 16, "()"),
    ])
    func aHintCarriesItsEdit(source: String, line: Int, column: Int, endColumn: Int, text: String) throws {
        let run = try shape("check", "-", "--diagnostics", "json", input: source)
        let last = try #require(run.errors.split(separator: "\n").last)
        let object = try JSONSerialization.jsonObject(with: Data(last.utf8)) as? [String: Any]
        let edits = try #require(object?["edits"] as? [[String: Any]])
        #expect(edits.map { $0["text"] as? String } == [text])
        #expect(
            ["line", "column", "endLine", "endColumn"].map { edits.first?[$0] as? Int } == [
                line, column, line, endColumn,
            ])
    }
}
