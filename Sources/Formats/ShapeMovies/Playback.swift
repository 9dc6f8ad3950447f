/// The size and the timing of a movie.
package struct Playback: Sendable {
    package let width: Int
    package let height: Int
    package let frameCount: Int
    package let fps: Double
    package let loops: Bool

    package init(width: Int, height: Int, frameCount: Int, fps: Double, loops: Bool) {
        self.width = width
        self.height = height
        self.frameCount = frameCount
        self.fps = fps
        self.loops = loops
    }

    /// The seconds that a frame lasts, as the closest continued fraction whose terms are at most `limit`.
    func frameLength(limit: Int) -> (numerator: Int, denominator: Int) {
        var rest: Double = min(max(1 / fps, 1 / Double(limit)), Double(limit))
        var before: SIMD2<Double> = [0, 1]
        var best: SIMD2<Double> = [1, 0]
        while true {
            let whole: Double = (rest + 1e-9).rounded(.down)
            let next: SIMD2<Double> = whole * best + before
            guard next.max() <= Double(limit) else { break }
            before = best
            best = next
            guard rest - whole > 1e-9 else { break }
            rest = 1 / (rest - whole)
        }
        return (max(Int(best.x), 1), max(Int(best.y), 1))
    }
}
