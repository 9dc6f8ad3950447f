import ShapeGeometry
import ShapeTracks
import Testing

@Suite struct KeyFrameTests {
    private func keys(of values: [Double], loops: Bool = false, staysPositive: Bool = false) throws -> KeyFrames {
        let track = try follow(values.map { [Thing(name: "a", x: $0)] }).tracks[0]
        let end = 2 * (values.count - (loops ? 0 : 1))
        return try #require(track.keyFrames(ofChannel: 0, until: end, staysPositive: staysPositive))
    }

    private func track(of transforms: [Transform]) throws -> Track {
        try follow(transforms.map { [Thing(name: "a", transform: $0)] }).tracks[0]
    }

    @Test func aLineIsTwoKeysAndALoopCarriesItOn() throws {
        let line = (0..<10).map { 27 - 3 * Double($0) }
        #expect(try keys(of: line).ticks == [0, 18] && keys(of: line).values == [27, 0])
        #expect(try keys(of: line, loops: true).values == [27, -3])
        #expect(try keys(of: line, loops: true, staysPositive: true).values == [27, 0, 0])
    }

    @Test func aJumpIsTwoKeysBetweenFrames() throws {
        let keys = try keys(of: [0, 0, 0, 50, 50, 50])
        #expect(keys.ticks == [0, 5, 5, 10] && keys.values == [0, 0, 50, 50])
    }

    /// A chord of 0.001 x² over n frames strays by 0.001 n² / 4, so the tolerance allows 20 frames.
    @Test func aCurveIsThinnedToItsTolerance() throws {
        let curve = (0...200).map { 0.001 * Double($0 * $0) }
        let keys = try keys(of: curve)
        #expect((11...13).contains(keys.ticks.count))
        #expect(curve.indices.allSatisfy { abs(keys.value(at: $0) - curve[$0]) <= Thing.tolerance + 1e-9 })
    }

    @Test func aTransformIsSplitIntoItsSteps() throws {
        let skew = Transform(1, 0, 1, 1, 0, 0)
        let track = try track(of: [.translation(Point(5, 6)) * .rotation(.pi / 6) * skew * .scale(2, 3)])
        let steps = (1...4).flatMap { track.firstValue(ofChannel: $0) }
        #expect(steps.elementsEqual([5, 6, 30, 45, 2, 3]) { abs($0 - $1) < 1e-9 })
    }

    @Test func aSpinCountsOnPastATurn() throws {
        let keys = try track(of: (0...24).map { .rotation(Double($0) * .pi / 6) }).keyFrames(ofChannel: 2, until: 48)
        #expect(keys?.values.map { $0.rounded() } == [0, 720])
    }

    @Test func aFlipPassesThroughZeroAndDoesNotTurn() throws {
        let track = try track(of: [1.5, 0.5, -0.5, -1.5].map { .scale($0, 1) })
        #expect(!track.moves(channel: 2))
        #expect(track.keyFrames(ofChannel: 4, until: 6)?.values == [1.5, -1.5])
    }
}
