import ShapeBooleans
import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

@Suite struct BooleanTests {
    private static let operations: [BooleanOperation] = [.union, .intersection, .subtracting, .symmetricDifference]

    private func combine(_ left: FilledPath, _ operation: BooleanOperation, _ right: FilledPath) throws -> Path {
        var budget = Budget(WorkMeter(WorkLimits()), at: SourceMark())
        var combination = Combination([left])
        combination.apply(operation, [right])
        return try combination.outline(&budget)
    }

    private func circle(_ center: Point, _ radius: Double) -> FilledPath {
        var path = Path()
        path.addEllipse(in: Rect(center: center, size: Size(2 * radius, 2 * radius)))
        return FilledPath(path, rule: .nonZero)
    }

    private func square(_ x: Double, _ y: Double, side: Double) -> FilledPath {
        var path = Path()
        path.addRectangle(Rect(origin: Point(x, y), size: Size(side, side)))
        return FilledPath(path, rule: .nonZero)
    }

    /// By the shoelace formula, so holes must run backward to count.
    private func area(_ path: Path) -> Double {
        var polygons = PolygonList()
        var flattening = Flattening(tolerance: max(path.bounds.width, 1e-300) * 1e-6)
        polygons.addFill(of: path, &flattening)
        var sum = 0.0
        for polygon in 0..<polygons.ends.count {
            let points = polygons.range(of: polygon).map { polygons.points[$0] - polygons.points[0] }
            sum += zip(points, points.dropFirst() + points.prefix(1)).reduce(0) { $0 + $1.0.cross($1.1) / 2 }
        }
        return sum
    }

    private func covers(_ shape: FilledPath, _ points: [Point]) -> [Bool] {
        var polygons = PolygonList()
        var flattening = Flattening(tolerance: 0.002)
        polygons.addFill(of: shape.path, &flattening)
        return points.map {
            let winding = polygons.winding(of: 0..<polygons.ends.count, around: $0)
            return shape.rule == .evenOdd ? winding % 2 != 0 : winding != 0
        }
    }

    /// Two circles of radius r that lie r apart share a lens of (2π/3 − √3/2) r².
    @Test(arguments: [1e-6, 1, 1e9]) func twoCirclesHaveTheAreasOfTheirLensAtAnyScale(radius: Double) throws {
        let lens = 2 * Double.pi / 3 - 3.0.squareRoot() / 2
        for (operation, expected) in zip(Self.operations, [2 * .pi - lens, lens, .pi - lens, 2 * (.pi - lens)]) {
            let path = try combine(circle(.zero, radius), operation, circle(Point(0.6, 0.8) * radius, radius))
            #expect(abs(area(path) / (radius * radius) / expected - 1) < 1e-3, "\(operation)")
            #expect(path.verbs.count <= 24 && !path.verbs.contains(.line), "the curves are kept")
        }
    }

    @Test func sharedEdgesLeaveNoSeam() throws {
        let united = try combine(square(0, 0, side: 10), .union, square(10, 0, side: 10))
        #expect(abs(area(united) - 200) < 1e-4 && abs(united.length - 60) < 1e-4)
        #expect(try combine(square(0, 0, side: 10), .intersection, square(10, 0, side: 10)).isEmpty)
        #expect(try combine(circle(.zero, 7), .subtracting, circle(.zero, 7)).isEmpty)
    }

    @Test func tangentsAndHoles() throws {
        #expect(abs(try area(combine(circle(.zero, 2), .subtracting, circle(Point(1, 0), 1))) / (3 * .pi) - 1) < 1e-3)
        #expect(abs(try area(combine(circle(.zero, 1), .union, circle(Point(2, 0), 1))) / (2 * .pi) - 1) < 1e-3)
        #expect(abs(try area(combine(square(0, 0, side: 10), .subtracting, square(2, 2, side: 5))) - 75) < 1e-4)
    }

    @Test func aCircleThatTouchesTheMiddleOfASideLeavesItStraight() throws {
        let united = try combine(circle(Point(0, 0), 10), .union, square(-10, -10, side: 20))
        #expect(abs(area(united) - 400) < 1e-3 && abs(united.bounds.width - 20) < 1e-5)
    }

    /// Paths that cross themselves, by either rule. A point is in the result when the operation on its two sides says so.
    @Test(arguments: 0..<24) func seededShapesCoverWhatLogicSays(seed: Int) throws {
        var random = SeededGenerator(seed: UInt64(seed))
        // Whole numbers, so that corners and edges often coincide.
        func point() -> Point { Point(Double(random.int(in: 0...10)), Double(random.int(in: 0...10))) * 10 }
        func shape() -> FilledPath {
            var path = Path()
            path.move(to: point())
            for _ in 0..<6 {
                if random.int(in: 0...2) == 0 {
                    path.cubic(to: point(), control1: point(), control2: point())
                } else {
                    path.line(to: point())
                }
            }
            path.close()
            return FilledPath(path, rule: random.int(in: 0...1) == 0 ? .nonZero : .evenOdd)
        }
        let (left, right) = (shape(), shape())
        let points = (0..<400).map { _ in Point(random.double(in: 0...100), random.double(in: 0...100)) }
        let rules: [(Bool, Bool) -> Bool] = [{ $0 || $1 }, { $0 && $1 }, { $0 && !$1 }, { $0 != $1 }]
        let expected = zip(covers(left, points), covers(right, points)).map(rules[seed % 4])
        let result = try combine(left, Self.operations[seed % 4], right)
        for rule in FillRule.allCases {
            #expect(zip(covers(FilledPath(result, rule: rule), points), expected).count { $0 != $1 } <= 1)
        }
    }
}
