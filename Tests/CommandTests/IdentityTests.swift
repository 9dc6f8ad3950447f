import Foundation
import TestSupport
import Testing

@Suite struct IdentityTests {
    private struct Picked: Decodable {
        struct Place: Decodable {
            let file: String
            let line: Int
            let column: Int
        }

        let line: Int
        let calls: [Place]
        let occurrence: Int
        let bounds: [String: Double]

        var path: [String] { calls.map { "\($0.line):\($0.column)" } }

        func hasBounds(_ expected: Double...) -> Bool {
            ["x", "y", "width", "height"].map { bounds[$0] ?? .nan }.elementsEqual(expected) { abs($0 - $1) < 0.011 }
        }
    }

    private func pick(_ source: String, _ point: String = "50,50", _ flags: String...) throws -> [Picked] {
        let header = "scene(width: 100, height: 100, duration: 1s)\n"
        let run = try shape(["pick", "-", point, "--json"] + flags, input: header + source)
        try #require(run.status == 0, "\(run.errors)")
        return try JSONDecoder().decode([Picked].self, from: Data(run.output))
    }

    private func svg(_ source: String) throws -> String {
        let header = "scene(width: 100, height: 100, duration: 1s, fps: 10)\n"
        return String(decoding: try render(source: header + source, as: "svg"), as: UTF8.self)
    }

    @Test func callsLeadFromAShapeToTheTopLevel() throws {
        let source = """
            func dot(r) { circle(radius: r) }
            func pair() {
              zstack { dot(9) }
            }
            let cached = dot(20)
            cached
            pair()
            circle(radius: 3)
            """
        let picked = try pick(source, "50,50", "--time", "0.5")
        #expect(picked.map(\.line) == [9, 2, 2])
        #expect(picked.map(\.path) == [[], ["4:12", "4:3", "8:1"], ["6:14"]])
        #expect(picked[1].calls.allSatisfy { $0.file == "<stdin>" })
    }

    @Test(arguments: ["0", "0.9"]) func anIdentityHoldsWhileOthersComeAndGo(time: String) throws {
        let source = """
            func dot(x) { circle(radius: 4).position(x, 50) }
            if t < 0.5 { dot(10) }
            for x in [30, 50, 70] { dot(x) }
            """
        let picked = try pick(source, "70,50", "--time", time)
        #expect(picked.map(\.path) == [["4:25"]] && picked.map(\.occurrence) == [2])
    }

    @Test func boundsAreThoseOfTheInk() throws {
        // A turned circle is no wider, and a turned square is as wide as its diagonal.
        #expect(try pick("circle(radius: 10).rotate(45deg)")[0].hasBounds(40, 40, 20, 20))
        let half = 10 * 2.0.squareRoot()
        #expect(try pick("rectangle(20, 20).rotate(45deg)")[0].hasBounds(50 - half, 50 - half, 2 * half, 2 * half))
        let quarter = "circle(radius: 20).trim(to: 0.25).stroke(red, width: 4, cap: .butt)"
        #expect(try pick(quarter, "64,64")[0].hasBounds(50, 50, 22, 22))
        #expect(try pick("circle(radius: 500)")[0].hasBounds(-450, -450, 1000, 1000))
    }

    @Test(arguments: ["50,50", "62,50"]) func aFillAndItsStrokeAreOneShape(point: String) throws {
        let picked = try pick("circle(radius: 10).fill(red).stroke(blue, width: 6)", point)
        #expect(picked.map(\.occurrence) == [0] && picked[0].hasBounds(37, 37, 26, 26))
    }

    /// 65,535 call paths would not fit in this memory.
    @Test func onlyCallsThatDrawAreRecorded() throws {
        let source = """
            func count(n) { if n == 0 { return 1 }; return count(n - 1) + count(n - 1) }
            func dot(r) { circle(radius: r) }
            dot(count(15) / 4096)
            """
        #expect(try pick(source, "50,50", "--max-memory", "1MiB").map(\.path) == [["4:1"]])
    }

    @Test func theRecordOfCallsMeetsTheMemoryLimit() throws {
        let source = """
            func deep(n) { if n == 0 { circle(radius: 9) } else { deep(n - 1) } }
            func tree(n) { if n == 0 { deep(500) } else { tree(n - 1); tree(n - 1) } }
            func late() { rectangle(5, 5) }
            tree(6)
            late()
            """
        let arguments = ["pick", "-", "256,256", "--max-memory", "1MiB"]
        #expect(try shape(arguments, input: source).status == 0)
        let run = try shape(arguments + ["--json"], input: source)
        #expect(run.status == 1 && run.errors.contains("1 MiB of memory"))
    }

    @Test func oneCallKeepsItsElementWhenAnotherEnds() throws {
        let text = try svg("func dot(x) { circle(radius: 4).position(x, 50) }\nif t < 0.5 { dot(10) }\ndot(70)")
        #expect(try text.groups(of: "attributeName=\"(\\w+)\"") == [["display"]])
        #expect(text.contains("translate(70 50)\"/>"))
    }

    @Test func callsThatTakeTurnsShareAnElement() throws {
        let branches = (0..<10).map { "if frame == \($0) { dot(\(10 * $0)) }\n" }.joined()
        let text = try svg("func dot(x) { circle(radius: 4).position(x, 50) }\n" + branches)
        #expect(try text.groups(of: "<(circle)").count == 1 && !text.contains("display"))
    }

    @Test func callersDoNotChangeWhatIsStoredOrDrawn() throws {
        let cut = "func cut() { rectangle(50, 50).clip(circle(radius: 20)) }\ncut()\ncut()"
        #expect(try svg(cut).groups(of: "<(clipPath)").count == 1)
        // A morph takes equal neighbours for one outline with two paints.
        func morph(_ calls: String) throws -> [UInt8] {
            try render(source: "func a() { circle(radius: 90) }\nmorph(zstack { \(calls) }, star(), 0.4)", as: "rgba")
        }
        #expect(try morph("a(); a()") == morph("for i in 0..<2 { a() }"))
    }
}
