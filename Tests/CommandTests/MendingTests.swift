import Foundation
import TestSupport
import Testing

/// Swift that stays illegal. Applying the edits of its errors, again and again, gives our spelling, and that runs.
@Suite struct MendingTests {
    private func diagnostics(of source: String) throws -> [[String: Any]] {
        try shape("eval", "-", "--diagnostics", "json", input: source).errors.split(separator: "\n")
            .compactMap { try JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any] }
            .filter { $0["severity"] as? String == "error" }
    }

    /// For a script of one line, in ASCII.
    private func mended(_ source: String) throws -> String {
        var text = Array(source.utf8)
        for _ in 0..<4 {
            let errors = try diagnostics(of: String(decoding: text, as: UTF8.self))
            if errors.isEmpty { return String(decoding: text, as: UTF8.self) }
            let edits = errors.flatMap { $0["edits"] as? [[String: Any]] ?? [] }.map {
                (start: $0["column"] as? Int ?? 0, end: $0["endColumn"] as? Int ?? 0, text: $0["text"] as? String ?? "")
            }
            for edit in edits.sorted(by: { ($0.start, $0.end) > ($1.start, $1.end) }) {
                text.replaceSubrange(edit.start - 1..<edit.end - 1, with: edit.text.utf8)
            }
        }
        return "still broken: " + String(decoding: text, as: UTF8.self)
    }

    @Test(arguments: [
        ("let x: Double = 1; var ps: [(Int, CGPoint)] = []; let o: Int? = nil", "let x = 1; var ps = []; let o = nil"),
        (
            "func f(_ a: Int, by b: Array<Int> = [], g: (Int) -> Int) -> some View { a }",
            "func f(_ a, by b = [], g) { a }"
        ),
        ("[1].map { (x: Int) -> Double in x }", "[1].map { (x) in x }"),
        ("Int(2.5 * 3) * Double(1 + 2) / CGFloat(Int(4))", "floor(2.5 * 3) * (1 + 2) / floor(4)"),
        ("Int.random(in: 0..<5) + Double.random(in: 0...1)", "(0..<5).randomElement() + random(in: 0...1)"),
        ("Array(repeating: 0, count: 3) + Array(1...2)", "repeating(0, count: 3) + (1...2).map { $0 }"),
        ("[[Int]](repeating: [Int](), count: 2)", "repeating([], count: 2)"),
        ("var d = [String: Int]()", "var d = [:]"),
        ("var p: CGPoint = .zero; p += (1, 2)", "var p = (0, 0); p += (1, 2)"),
        ("var p = .zero; p.x = 1", "var p = (0, 0); p.x = 1"),
        ("circle().position(.zero).rotate(.zero)", "circle().position((0, 0)).rotate(0deg)"),
        ("var best = .infinity; min(best, 2 * .pi)", "var best = 1e308; min(best, 2 * pi)"),
        ("3 < Double.infinity && 0 > -.infinity", "3 < 1e308 && 0 > -1e308"),
        ("[1, 2].reduce(0, +)", "[1, 2].reduce(0, { $0 + $1 })"),
        (#"[[a: [b: 1]]].map(\.a.b)"#, "[[a: [b: 1]]].map({ $0.a.b })"),
        ("canvas.size.width + (1, 2).height", "canvas.width + (1, 2).y"),
        ("[(x: 1, y: 2), (name: 1, size: 2), (1, 2, 3)]", "[(1, 2), [name: 1, size: 2], [1, 2, 3]]"),
        ("[[1, 2]].map { $0.1 }", "[[1, 2]].map { $0[1] }"),
        ("[(1, 2), (0, 1)].sorted { $0.x < $1.x }", "[(1, 2), (0, 1)].sorted { $0.x }"),
        ("[1, 2].sorted(by: { a, b in a > b })", "[1, 2].sorted(by: { a in a }).reversed()"),
        ("[1, 2].sorted(by: >) + [3].sorted(by: <)", "[1, 2].sorted().reversed() + [3].sorted()"),
        ("[1, 2].max { a, b in abs(b) < abs(a) }", "[1, 2].min { a in abs(a) }"),
        (
            "Circle().stroke(Color.red, lineWidth: 2).foregroundColor(.blue).rotationEffect(Angle(degrees: 4))",
            "circle().stroke(red, width: 2).fill(.blue).rotate((4 * 1deg))"
        ),
        (
            #"HStack { ForEach(0..<2, id: \.self) { i in RoundedRectangle(cornerRadius: 4).scaleEffect(i) } }"#,
            "hstack { (0..<2).map { i in rectangle(corner: 4).scale(i) } }"
        ),
        ("CGPoint(x: 1 + 2, y: 2.5.rounded())", "(1 + 2, round(2.5))"),
        ("tween(0, 1, curve: .spring(response: 1))", "tween(0, 1, curve: spring(response: 1))"),
        (#"let n = "ab".length; n += 1"#, #"var n = "ab".count; n += 1"#),
    ])
    func editsLeadToOurSpelling(source: String, ours: String) throws { #expect(try mended(source) == ours) }

    @Test(arguments: [
        ("Array", "repeating("), ("circle().fill(circle())", ".clip("), ("circle().length", "pathLength("),
        ("circle().frame(maxWidth: .infinity)", "leave it out"),
        ("circle().frame(width: .infinity)", "leave this side out"),
        ("[1].first?.x", "if let"), ("var xs = [1]; xs.sort()", "list = list.sorted()"),
        ("[:][1, default: 0]", "?? 0"),
    ])
    func aHintWithNoEditPointsTheRightWay(source: String, hint: String) throws {
        let error = try #require(diagnostics(of: source).first)
        #expect((error["hint"] as? String)?.contains(hint) == true, "\(error)")
        #expect((error["edits"] as? [Any])?.isEmpty == true)
    }
}
