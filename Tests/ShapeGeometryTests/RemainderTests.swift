import ShapeGeometry
import TestSupport
import Testing

@Suite struct RemainderTests {
    @Test func itIsTheSystemsRemainderForAnyTwoNumbers() {
        var generator = SeededGenerator(seed: 3)
        let numbers = (0..<4000).map { _ in Double(bitPattern: generator.next()) }.filter(\.isFinite)
        for (x, divisor) in zip(numbers, numbers.dropFirst()) {
            for y in [divisor, 360, .leastNonzeroMagnitude, .leastNormalMagnitude / 37] {
                #expect(PortableMath.remainder(x, y) == x.truncatingRemainder(dividingBy: y), "\(x) % \(y)")
            }
        }
    }
}
