import Foundation
import ShapeAnalysis
import ShapeInterpreter
import ShapeScene
import ShapeSyntax
import ShapeSystem
import Testing

@testable import ShapeLibrary

@Suite struct LibraryTests {
    private let builtins = Library.topics.flatMap(\.builtins)

    private func expectFile(_ name: String, toList lines: [String], allowing others: [String] = []) throws {
        let file = URL(fileURLWithPath: #filePath).appendingPathComponent("../../Compatibility/\(name)").standardized
        let released = Set(try String(contentsOf: file, encoding: .utf8).split(separator: "\n").map(String.init))
        #expect(released.subtracting(lines + others).sorted() == [], "released scripts depend on these")
        let unlisted = Set(lines).subtracting(released).sorted()
        #expect(unlisted.isEmpty, "add these to \(name):\n\(unlisted.joined(separator: "\n"))\n")
    }

    /// One line for each built-in, each way to pass each of its parameters, and each symbol that one takes.
    @Test func theReleasedBuiltinsAreAllThereAndNoOtherIsUnlisted() throws {
        var lines: [String] = []
        var stillTrue: [String] = []
        for builtin in builtins {
            let name = builtin.writtenName
            let parameters = Signature(builtin).visible
            let form = "\(builtin.form)".prefix { $0 != "(" }
            let needed = parameters.count { !$0.isOptional }
            lines.append("\(name) is a \(form) that needs \(needed)")
            // A parameter may become optional.
            stillTrue += (needed...parameters.count).map { "\(name) is a \(form) that needs \($0)" }
            for (position, parameter) in zip(1..., parameters) {
                let fallback = parameter.defaultSource.map { " = \($0)" } ?? ""
                lines += parameter.labels.map { "\(name) \(position) \($0)\(fallback)" }
                lines += parameter.symbols.map { "\(name) \(position) takes .\($0)" }
            }
        }
        try expectFile("builtins.txt", toList: lines, allowing: stillTrue)
    }

    @Test func aTrailingBlockGoesWhereItWentWhenReleased() throws {
        let lines = builtins.compactMap { builtin in
            Signature(builtin).trailingPosition.map { "\(builtin.writtenName) \(builtin.isMember ? $0 : $0 + 1)" }
        }
        try expectFile("trailing-blocks.txt", toList: lines)
    }

    @Test func everyBuiltinHasAScriptCase() {
        let names = builtins.map(\.writtenName)
        let used = Set(ScriptCase.all.flatMap { uses(among: names, in: $0.source) })
        #expect(names.filter { !used.contains($0) } == [], "add a case to a file in Scripts")
    }

    @Test func aMentionIsNoUse() {
        let source = "let tan = 1 // cos(0)\nprint(\"exp(1)\", [log: tan], sin(0))"
        #expect(uses(among: ["tan", "cos", "exp", "log", "sin"], in: source) == ["sin"])
    }

    @Test func theManualGivesEachParametersLabelsAndType() throws {
        let entry = try Manual.entry(for: "polygon")
        #expect(entry.hasPrefix("polygon(sides, radius?)\n"))
        #expect(entry.contains("\n  sides or points: a whole number from 3 or a list of points\n"))
        #expect(try Manual.entry(for: "hstack").contains(".baseline or .firstTextBaseline"))
    }

    /// Those that loading binds, so none for a script that does not load. Nothing is run, so it needs no stage.
    private func uses(among names: [String], in source: String) -> [String] {
        Threads.withDeepStack {
            var sources = SourceMap()
            let tree = Parser.parse(sources.add(name: "case", text: source))
            guard tree.faults.isEmpty else { return [] }
            let program = Program(modules: [Module(tree)], builtins: Library.table, givesValue: false)
            var stage = 0
            let interpreter = try? Interpreter(
                program, builtins: Library.table, host: LibraryHost.self, context: &stage, limits: WorkLimits())
            return interpreter.map { names.filter($0.uses) } ?? []
        }
    }
}
