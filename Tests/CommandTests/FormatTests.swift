import Foundation
import TestSupport
import Testing

@Suite struct FormatTests {
    private static let long = String(repeating: "x", count: 50)

    private static let styles: [(String, String)] = [
        ("let  a=[ 1,-2 ,( 3,4 ) ][ 0 ..< 2 ]", "let a = [1, -2, (3, 4)][0..<2]"),
        ("f( a:b?.c:.d ,[ : ],- -x,! y! ){x , y in x*y}", "f(a: b ? .c : .d, [:], - -x, !y!) { x, y in x * y }"),
        (
            "func f (_ a,b=1)\n{\nif a{b}\nelse{\n\n\nc\n\n}}",
            "func f(_ a, b = 1) {\n    if a {\n        b\n    } else {\n        c\n    }\n}"
        ),
        ("if a { b }\nelse { c }", "if a {\n    b\n} else {\n    c\n}"),
        ("switch k {case .a,.b:1\ndefault:\n2\n3}", "switch k {\ncase .a, .b: 1\ndefault:\n    2\n    3\n}"),
        ("\n\na // one \n\n\n\n// two\nb {\nc\n// three\n}", "a  // one\n\n// two\nb {\n    c\n    // three\n}"),
        ("a()\n.b().c()\n        .d().\ne()", "a()\n    .b().c()\n    .d()\n    .e()"),
        ("\n/* a\nb */if a &&\nb { c }", "/* a\nb */\nif a &&\n    b {\n    c\n}"),
        ("a {\nb\n}\n    .c()", "a {\n    b\n}\n.c()"),
        ("f(1,\n2)\ng([\n1])", "f(\n    1,\n    2\n)\ng([\n    1\n])"),
        ("let s = \"\"\"\n  a  \n  \"\"\"+\"\\( 1+2 )\"", "let s = \"\"\"\n  a  \n  \"\"\" + \"\\( 1+2 )\""),
        ("f(\(long), \(long), \(long))", "f(\n    \(long), \(long),\n    \(long)\n)"),
        ("f(\(long)).g(\(long)).h(\(long))", "f(\(long))\n    .g(\(long))\n    .h(\(long))"),
        ("let a = \(long) + \(long) * \(long)", "let a = \(long) +\n    \(long) * \(long)"),
        ("a.map { \(long) + \(long) + xxxxxxxx }", "a.map {\n    \(long) + \(long) + xxxxxxxx\n}"),
    ]

    @Test(arguments: styles) func theStyle(input: String, expected: String) throws {
        #expect(try shape("format", "-", input: input).text == expected + "\n")
    }

    @Test func theExamplesAreFormatted() throws {
        let run = try shape("format", "examples", "--check")
        #expect(run.status == 0, "\(run.errors)")
    }

    @Test func checkNamesTheLineAndWritesNothing() throws {
        let folder = try TemporaryFolder()
        try folder.put("a\nb( 1 )\n", "a.shape")
        let run = try shape("format", ".", "--check", in: folder.path)
        #expect(run.status == 1 && run.output.isEmpty && run.errors.contains("a.shape:2:3"))
        #expect(try folder.text("a.shape") == "a\nb( 1 )\n")
    }

    @Test(arguments: [[], ["--fix"]]) func aSyntaxErrorLeavesItsFileAndNoOther(flags: [String]) throws {
        let folder = try TemporaryFolder()
        try folder.put("let a: Int =  1\nf(1 2)", "a.shape")
        try folder.put("circle( )", "b.shape")
        let run = try shape(["format", "."] + flags, in: folder.path)
        #expect(run.status == 1 && run.errors.contains("a.shape:2:5"))
        #expect(try folder.text("a.shape") == "let a: Int =  1\nf(1 2)" && folder.text("b.shape") == "circle()\n")
    }

    @Test func fixGoesOnThroughSyntaxNamesAndARun() throws {
        let swift = "import SwiftUI\nlet größe: Double = 20\nCircle().strok(red, lineWidth: größe).position(.zero)\n"
        let run = try shape("format", "-", "--fix", input: swift)
        #expect(
            run.status == 0 && run.text == "let größe = 20\ncircle().stroke(red, width: größe).position((0, 0))\n",
            "\(run.errors)")
    }

    @Test(arguments: ["let x1 = 1\nlet x2 = 2\nprint(x3)\n", "print(Double(/* keep */ 1))\n"])
    func fixSettlesNoTieAndLosesNoComment(script: String) throws {
        let run = try shape("format", "-", "--fix", "-q", input: script)
        #expect(run.text == script && run.errors.contains("not mended"))
    }

    @Test func aFileKeepsItsLineEndsItsModeAndItsLink() throws {
        let folder = try TemporaryFolder()
        let run = try folder.bash(
            """
            printf 'text( "é" )\\r\\n' | iconv -t UTF-16 >real.txt; chmod 750 real.txt; ln -s real.txt a.shape
            shape format a.shape && shape format a.shape --check && stat -c %a real.txt
            """)
        #expect(try run.text == "750\n" && folder.text("real.txt") == "text(\"é\")\r\n")
    }

    @Test func aFailedWriteLeavesTheOldFile() throws {
        let folder = try TemporaryFolder()
        let old = String(repeating: "circle( )\n", count: 1_000)
        try folder.put(old, "a.shape")
        #expect(try folder.bash("ulimit -f 1; shape format a.shape").status == 3)
        #expect(try folder.text("a.shape") == old && folder.names() == ["a.shape"])
    }

    @Test(arguments: [
        ("[", "1, ", "]"), ("", "a; ", ""), ("if a {} ", "else if a {} ", ""), ("f(", "g(h(1).i(2)), ", ")"),
    ])
    func aHugeLineIsFormattedInOneGo(start: String, piece: String, end: String) throws {
        let text = start + String(repeating: piece, count: 100_000) + end
        let run = try shape("format", "-", input: text)
        #expect(run.status == 0 && run.text.filter { !$0.isWhitespace } == text.filter { !$0.isWhitespace })
    }

    @Test func aSaveDuringMendingIsKept() throws {
        let folder = try TemporaryFolder()
        try folder.put("for i in 0..<3e7 { let  x = sin(i) }\n", "a.shape")
        let run = try folder.bash(
            "shape format --fix a.shape & while kill -0 $! 2>/dev/null; do echo '// saved' | tee -a log >>a.shape; sleep 0.02; done; wait $!"
        )
        #expect(run.status == 3 && run.errors.contains("changed while"), "\(run.errors)")
        #expect(try folder.text("a.shape").hasSuffix("}\n" + folder.text("log")))
    }
}
