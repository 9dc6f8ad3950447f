import ShapeAnalysis
import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax
import Testing

/// In these scripts `@1` marks a declaration, `^1` each of its uses, and `^0` a use of no declaration.
@Suite struct AnalysisTests {
    private struct Marked {
        var text = ""
        var marks: [(sign: Character, group: Character, offset: Int)] = []

        init(_ source: String) {
            var rest = source[...]
            while let next = rest.popFirst() {
                if "@^".contains(next), let group = rest.popFirst() {
                    marks.append((next, group, text.utf8.count))
                } else {
                    text.append(next)
                }
            }
        }
    }

    /// Each file imports the one before it as "lib".
    private func check(_ files: String...) throws {
        var sources = SourceMap()
        var modules: [Module] = []
        var places: [String: [UInt32]] = [:]
        for marked in files.map(Marked.init) {
            let file = sources.add(name: "a", text: marked.text)
            var module = Module(Parser.parse(file))
            if !modules.isEmpty { module.imports["lib"] = modules.count - 1 }
            modules.append(module)
            for mark in marked.marks {
                places["\(mark.sign)\(mark.group)", default: []].append(file.base + UInt32(mark.offset))
            }
        }
        let analysis = Analysis(modules, vocabulary: Library.table)
        try #require(!places.isEmpty)
        for (key, starts) in places where key.hasPrefix("@") {
            let declaration = try #require(analysis.declarations.first { $0.name.span.start == starts[0] })
            let uses = analysis.uses(of: declaration).map(\.name.span.start).sorted()
            #expect(uses == places["^" + key.dropFirst()] ?? [], "\(declaration.name.text)")
        }
        for start in places["^0"] ?? [] {
            #expect(try #require(analysis.uses.first { $0.name.span.start == start }).declaration == nil)
        }
    }

    @Test(arguments: [
        "let @1a = 1; if ^1a > 0 { let @2a = ^1a + 1; print(^2a) }; print((^1a))",
        "let @1star = ^0star(6); ^1star.^0fill(^0red)",
        "^1f(); func @1f(@2n = 1, @3m = ^2n) { ^1f(^3m + ^4late) }; let @4late = 1",
        "modifier @1glow(@2r) { self.^0blur(^2r) }; let @3glow = 1; circle().^1glow(r: ^3glow)",
        "shape @1s(@2n) in @3box { lineTo(^3box.midX, ^2n) }; ^1s(1)",
        "var @1xs = []; for (@2i, @3x) in ^1xs { ^1xs[^2i] = ^3x; ^1xs.append(^3x) }; ^0i",
        #"param @1p = 1; let @2r = [p: ^1p]; "\(^2r.p) \([1].map { @3p in ^3p })""#,
        "switch 1 { case 1: let @1a = 1; ^1a\ndefault: ^0a }",
    ])
    func eachUseFindsItsDeclaration(script: String) throws { try check(script) }

    @Test func namesAreFollowedThroughOneImport() throws {
        try check(
            "let @1deep = 1", "import \"lib\"\nlet @2a = ^1deep; var @3v = 1; modifier @4m() { self }",
            "import \"lib\"\ncircle(^2a).^4m(); ^0v; ^0deep")
    }

    @Test(arguments: [
        "let @1a = 1\nlet @2b = f(^1a, ? 2\nprint(^2b)", "let @1a = \nfunc @2f(@3n) { circle(radius: ^3n +",
        "for @1i in 0..<3 {\n  let = 2\n  ^1i.\n",
    ])
    func aBrokenFileIsAnalysedAsFarAsItGoes(script: String) throws { try check(script) }

    @Test(arguments: [
        ("let size = 1; circle(szie)", "let size = 1; circle(size)"), ("circle().fil(red)", "circle().fill(red)"),
        ("print([1].count())", "print([1].count)"), ("print(pi())", "print(pi)"), ("print(True)", "print(true)"),
        ("const a = 1", "let a = 1"), ("print(1 ≤ 2 × 3)", "print(1 <= 2 * 3)"), ("circle(10px)", "circle(10)"),
        ("circle(.5)", "circle(0.5)"), ("if true and false {}", "if true && false {}"),
        ("if true {} elif false {}", "if true {} else if false {}"), ("for i of [1] {}", "for i in [1] {}"),
    ])
    func theEditsOfAFaultMendIt(broken: String, mended: String) {
        func faults(in file: SourceFile) -> [Fault] {
            let tree = Parser.parse(file)
            return tree.faults.isEmpty ? Analysis([Module(tree)], vocabulary: Library.table).faults : tree.faults
        }
        let file = SourceFile(name: "a", text: broken)
        #expect(file.text(applying: faults(in: file).flatMap(\.edits)) == mended)
        #expect(faults(in: SourceFile(name: "a", text: mended)).isEmpty)
    }
}
