import ShapeGeometry
import ShapeScene
import ShapeTracks
import TestSupport
import Testing

@Suite struct FollowingTests {
    @Test func aThingKeepsItsTrackWhenAnotherGoesAndComesBack() throws {
        let tracker = try follow(["ab", "b", "b", "ab"].map(Thing.letters))
        #expect(tracker.tracks.map(tracker.payload) == ["a", "b"])
        #expect(tracker.tracks.map(\.switches) == [[1, 3], []])
        #expect(tracker.hasMotion && !tracker.tracks.contains { $0.moves })
    }

    @Test func aLateThingIsPlacedBetweenItsNeighbours() throws {
        let tracker = try follow(["acdefghijklmnop", "abcdefghijklmnop"].map(Thing.letters))
        #expect(tracker.tracks.map(tracker.payload).joined() == "abcdefghijklmnop")
        #expect(tracker.tracks.map(\.startsHidden) == (0..<16).map { $0 == 1 })
    }

    @Test func thereIsAChoiceOnlyWhenCallersMatter() throws {
        #expect(try follow(["ab", "abc", "a"].map(Thing.letters)).choices.count == 1)
        let choices = try follow(["ab", "b"].map(Thing.letters)).choices
        #expect(choices.map { $0.tracks.map(\.switches) } == [[[1], []], [[], [1]]])
    }

    @Test func identitiesAreGivenUpWhenTheyTakeTooMuchMemory() throws {
        let turns = try follow("abcdefghijklmnop".map { Thing.letters(String($0)) })
        #expect(turns.choices.map(\.tracks.count) == [1])
        // Each of ten tracks takes 500 bytes, so one set fits and two do not.
        let frames = ["abcdefghij", "abcdefghj"].map(Thing.letters)
        #expect(try follow(frames, limits: WorkLimits(bytes: 9_000)).choices.count == 1)
        #expect(try follow(frames, limits: WorkLimits(bytes: 19_000)).choices.count == 2)
    }

    @Test func anotherFormTakesAnotherTrack() throws {
        let other = try follow([[Thing(name: "a")], [Thing(name: "a", form: 1)]])
        #expect(other.tracks.map(\.switches) == [[1], [1]])
    }

    @Test func aHandoverThatChangesNothingIsNoMotion() throws {
        #expect(try !follow([[Thing(name: "a", caller: 1)], [Thing(name: "b", x: 1e-9, caller: 2)]]).hasMotion)
    }

    @Test(arguments: 0..<20) func everyFrameShowsItsThingsInOrder(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        var letters = Array("abcdefghijklmnopqrstuvwxyz")
        let frames = (0..<30).map { _ in
            letters.insert(letters.remove(at: random.int(in: 0...25)), at: random.int(in: 0...25))
            return Thing.letters(String(letters.filter { _ in random.int(in: 0...Int(seed)) > 0 || seed == 0 }))
        }
        for set in try follow(frames).choices { expect(set.tracks, toShow: frames) }
    }

    private func expect(_ tracks: [Track], toShow frames: [[Thing]]) {
        let keys = tracks.map { $0.keyFrames(ofChannel: 0, until: 58) }
        for (frame, things) in frames.enumerated() {
            let shown = zip(tracks, keys).filter { $0.0.shows(at: frame) }.map { track, keys in
                keys?.value(at: frame) ?? track.firstValue(ofChannel: 0).first ?? .nan
            }
            #expect(shown.elementsEqual(things) { abs($0 - $1.x) <= Thing.tolerance + 1e-9 }, "frame \(frame)")
        }
    }

    @Test func childrenAreFollowedWithinTheirParent() throws {
        let tracker = try follow(["ab", "b"].map { [Thing(name: "group", children: Thing.letters($0))] })
        #expect(tracker.tracks[0].children.map(tracker.payload) == ["a", "b"])
        #expect(tracker.tracks[0].children.map(\.switches) == [[1], []])
    }

    @Test func fixedReferencesShareOneTrack() throws {
        let glyph = [Thing(name: "glyph", form: 5)]
        let tracker = try follow([[Thing(name: "a", fixed: glyph), Thing(name: "b", caller: 1, fixed: glyph)]])
        #expect(tracker.tracks[0].references[0] === tracker.tracks[1].references[0])
        #expect(tracker.payload(of: tracker.tracks[1].references[0]) == "glyph")
    }

    @Test func aRegionCoversEveryFrame() throws {
        let frames = [0.0, 30, -5].map { [Thing(name: "a", region: Rect(minX: $0, minY: 0, maxX: $0 + 10, maxY: 1))] }
        #expect(try follow(frames).tracks[0].region == Rect(minX: -5, minY: 0, maxX: 40, maxY: 1))
    }

    @Test func onlyKeysTakeMemory() throws {
        let limits = WorkLimits(bytes: 10_000)
        #expect(try follow((0..<1000).map { [Thing(name: "a", x: Double($0))] }, limits: limits).frameCount == 1000)
        #expect(throws: LimitError(.memory, at: SourceMark(bits: 7))) {
            try follow((0..<1000).map { [Thing(name: "a", x: Double($0 % 2) * 50)] }, limits: limits)
        }
    }
}
