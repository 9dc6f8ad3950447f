import ShapeGeometry
import TestSupport
import Testing

struct PathDataTests {
    @Test(arguments: [
        ("m1 1 2 0v2h-2z l5 5", "M1 1 L3 1 L3 3 L1 3 Z M1 1 L6 6"),
        ("M.5.5-1e1+2.,3E-1,4", "M0.5 0.5 L-10 2 L0.3 4"),
        ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0 C1 1 2 1 3 0 C4 -1 5 -1 6 0"),
        ("M0 0q1 1 2 0t2 0S5 5 6 0", "M0 0 Q1 1 2 0 Q3 -1 4 0 C4 0 5 5 6 0"),
        ("M0 0a5 5 0 1110 0", "M0 0 A5 5 0 1 1 10 0"), ("M0 0A0 5 0 0 0 9 9A5 5 0 0 0 9 9", "M0 0 L9 9"), (" \n", ""),
    ])
    func shortFormsEqualLongOnes(short: String, long: String) throws {
        #expect(try Path(svgData: short) == Path(svgData: long))
    }

    @Test func arcsPickTheirSideByTheirFlags() throws {
        let small = 25 * Double.pi - 50
        for (flags, area) in [("0 1", small), ("0 0", -small), ("1 1", 100 * .pi - small), ("1 0", small - 100 * .pi)] {
            #expect(abs(try Path(svgData: "M10 0A10 10 0 \(flags) 0 10Z").enclosedArea - area) < 0.01)
        }
        let grown = try Path(svgData: "M0 0A2 1 90 0 1 0 20").bounds
        #expect(abs(grown.maxX - 5) < 1e-6 && abs(grown.minX) < 1e-6 && abs(grown.height - 20) < 1e-6)
    }

    @Test(arguments: [
        ("L1 1", 0, "M or m"), ("1 1", 0, "M or m"), ("M1 1 X", 5, "a command"), ("M1 1C2 2", 8, "C takes x1 y1"),
        ("M0 0A1 1 0 2 0 1 1", 11, "0 or 1"), ("M1e999 0", 1, "too large"), ("M0 0Z 1", 6, "a command"),
        ("M1e308 0h1e308", 8, "overflow"), ("M1 −1", 3, "'−'"),
    ])
    func errorsSayWhereAndWhat(data: String, offset: Int, part: String) {
        let error = thrown(PathDataError.self) { try Path(svgData: data) }
        #expect(error?.offset == offset && error?.message.contains(part) == true)
    }

    @Test func anyDataGivesAnErrorOrAFinitePath() {
        var random = SeededGenerator(seed: 3)
        let numbers = ["0", "1", "1", "-7", "1e308", "1e-308"]
        for _ in 0..<500 {
            let steps = (0..<3).map { _ in
                let (letter, count) = [("a", 7), ("A", 7), ("s", 4), ("t", 2), ("z", 0), ("m", 2)][
                    random.int(in: 0...5)]
                return letter
                    + (0..<count).map { numbers[random.int(in: 0...($0 == 3 || $0 == 4 ? 1 : 5))] + " " }.joined()
            }
            guard let path = try? Path(svgData: "M0 0" + steps.joined()) else { continue }
            #expect(path.points.allSatisfy { $0.isFinite })
            #expect(Path.morph(from: path, to: path.inset(by: -1), progress: 0.5).points.allSatisfy { $0.isFinite })
        }
    }
}
