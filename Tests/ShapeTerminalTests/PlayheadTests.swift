import ShapeEngine
import ShapeTerminal
import Testing

@Suite struct PlayheadTests {
    private func playhead(_ scene: String) throws -> Playhead {
        var playhead = Playhead(time: 0, isPlaying: true)
        playhead.follow(try LoadedScript(source: scene))
        return playhead
    }

    @Test func aSlowFrameDropsTheNextOnes() throws {
        var playhead = try playhead("scene(duration: 2s, fps: 10)")
        playhead.advance(by: 0.375)
        #expect(playhead.time == 0.3 && abs(playhead.secondsToNextFrame - 0.025) < 1e-9)
        playhead.advance(by: 4.25)
        #expect(playhead.time == 0.6 && playhead.isPlaying)
    }

    @Test func aSceneThatPlaysOnceStopsAtItsEndAndStartsAgain() throws {
        var playhead = try playhead("scene(duration: 2s, loop: false)")
        playhead.advance(by: 5)
        #expect(playhead.time == 2 && !playhead.isPlaying)
        playhead.step(frames: 1)
        #expect(playhead.time == 2)
        playhead.resume()
        #expect(playhead.time == 0 && playhead.isPlaying)
    }

    @Test(arguments: [
        "scene()", "scene(duration: 1e-300, fps: 1e300)", "scene(duration: 1e300, fps: 1e-300)", "scene(duration: 3s)",
    ])
    func theBarFitsAnyWidth(scene: String) throws {
        var playhead = try playhead(scene)
        playhead.advance(by: 1000.5)
        for columns in 1...120 { #expect(playhead.bar(columns: columns).count < columns) }
    }
}
