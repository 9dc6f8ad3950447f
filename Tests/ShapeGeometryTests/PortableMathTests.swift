import Foundation
import ShapeGeometry
import TestSupport
import Testing

/// The C library is the independent reference.
struct PortableMathTests {
    private func worstError(_ pair: (inout SeededGenerator) -> (Double, Double)) -> Double {
        var random = SeededGenerator(seed: 1)
        return (0..<4000).reduce(0) { worst, _ in
            let (ours, theirs) = pair(&random)
            return ours == theirs ? worst : ours.isNaN ? .infinity : max(worst, abs(ours - theirs) / theirs.ulp)
        }
    }

    private func worstError(_ ours: (Double) -> Double, _ theirs: (Double) -> Double, upTo limit: Double) -> Double {
        worstError { random in
            let x = random.double(in: -1...1) * limit
            return (ours(x), theirs(x))
        }
    }

    @Test(arguments: [1e-9, 1, 10, 1e6, 1e7, 1e12, 1e19, 1e100, 1.7e308])
    func functionsOfAnyNumber(limit: Double) {
        #expect(worstError(PortableMath.sin, sin, upTo: limit) <= 1)
        #expect(worstError(PortableMath.cos, cos, upTo: limit) <= 1)
        #expect(worstError(PortableMath.tan, tan, upTo: limit) <= 2)
        #expect(worstError({ PortableMath.log(abs($0)) }, { log(abs($0)) }, upTo: limit) <= 1)
        #expect(worstError(PortableMath.cbrt, cbrt, upTo: limit) <= 3)
        #expect(worstError({ PortableMath.atan2($0, -3) }, { atan2($0, -3) }, upTo: limit) <= 1)
        #expect(worstError({ PortableMath.atan2($0, 3) }, { atan2($0, 3) }, upTo: limit) <= 2)
    }

    @Test func functionsOfARange() {
        #expect(worstError(PortableMath.asin, asin, upTo: 1) <= 2)
        #expect(worstError(PortableMath.acos, acos, upTo: 1) <= 2)
        for limit in [1.0, 760] { #expect(worstError(PortableMath.exp, exp, upTo: limit) <= 1) }
        for (base, exponent) in [(2.0, 1000.0), (100, 5), (1e300, 1)] {
            let error = worstError { random in
                let (x, y) = (random.double(in: 0...base), random.double(in: -exponent...exponent))
                return (PortableMath.pow(x, y), pow(x, y))
            }
            #expect(error <= 1)
        }
    }

    @Test func wholePowersAreExact() {
        for base in 1...40 {
            var power = 1.0
            for exponent in 0...50 where power < 0x1p53 {
                #expect(PortableMath.pow(Double(base), Double(exponent)) == power)
                #expect(PortableMath.pow(-Double(base), Double(exponent)) == (exponent % 2 == 0 ? power : -power))
                power *= Double(base)
            }
            #expect(PortableMath.cbrt(Double(base * base * base)) == Double(base))
        }
        #expect(PortableMath.pow(2, 0.5) == 2.0.squareRoot())
        #expect(PortableMath.pow(2, -1074) == .leastNonzeroMagnitude)
        #expect(PortableMath.pow(10, -3) == 0.001)
    }

    @Test func extremesFollowTheCLibrary() {
        let values: [Double] = [0, 1, -1, .leastNonzeroMagnitude, 0.5, -2, 3, 1e308, -1e308, .infinity, .nan]
        func agree(_ a: Double, _ b: Double) -> Bool { a == b || a.isNaN && b.isNaN || abs(a - b) <= 2 * b.ulp }
        for x in values {
            #expect(agree(PortableMath.sin(x), sin(x)) && agree(PortableMath.exp(x), exp(x)), "\(x)")
            #expect(agree(PortableMath.log(x), log(x)) && agree(PortableMath.asin(x), asin(x)), "\(x)")
            for y in values {
                #expect(agree(PortableMath.pow(x, y), pow(x, y)), "\(x) \(y)")
                #expect(agree(PortableMath.atan2(x, y), atan2(x, y)), "\(x) \(y)")
            }
        }
    }

    @Test func quarterTurnsAreExact() {
        for quarter in -40...40 {
            let expected = [Point(2, 0), Point(0, 2), Point(-2, 0), Point(0, -2)][(quarter + 40) % 4]
            #expect(Point.polar(2, Double(quarter) * 90 * .pi / 180) == expected)
            #expect(Transform.rotation(Double(quarter) / 4 * (2 * .pi)).apply(Point(2, 0)) == expected)
        }
        #expect(Point.polar(1, 1e-20).y == 1e-20)
        #expect(Point(0, 3).angle == .pi / 2)
    }
}
