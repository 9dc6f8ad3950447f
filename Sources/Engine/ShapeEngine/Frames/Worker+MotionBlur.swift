import ShapeGeometry
import ShapeLibrary
import ShapeRaster
import ShapeScene
import ShapeSyntax

/// Motion blur is the mean of the frames at many moments. Each has a frame's limits.
extension Worker {
    /// As shares of the open shutter. They are uneven, so that nothing which repeats looks still at all of them.
    private static let probes: [Double] = [-0.5, -0.23, 0, 0.27, 0.5]
    /// For a change that is no movement, such as a fade or a cut.
    private static let samplesForChanges: Int = 8

    /// Afterwards, the latest frame is the one that it was before.
    func expose(for seconds: Double, window: PixelWindow?, size: PixelSize, into picture: inout Picture) throws {
        let center: Double = time
        let pixelsPerUnit: Double = (window ?? PixelWindow(fullWidth: size.width, fullHeight: size.height)).view(
            ofCanvas: scene.size
        ).largestScale
        let count: Int = try sampleCount(around: center, seconds: seconds, pixelsPerUnit: pixelsPerUnit)
        if count > 1 {
            guard size.width * size.height * Exposure.bytesPerPixel <= frames.drawingLimits.bytes else {
                throw Fault(
                    "motion blur at this size needs more memory than the limit",
                    hint: "make the picture smaller, or raise the limit with --max-memory")
            }
            try size.requireMemory(forCopies: Exposure.bytesPerPixel / 4 + 1)
            for index in 0..<count {
                try makeScene(near: center, offset: seconds * ((Double(index) + 0.5) / Double(count) - 0.5))
                if index == 0 {
                    try draw(scene, window: window, size: size, into: &picture)
                    exposure.sum.begin(with: picture)
                } else {
                    var sample: Picture = Picture()
                    swap(&sample, &exposure.picture)
                    try draw(scene, window: window, size: size, into: &sample)
                    exposure.sum.add(sample, to: picture)
                    exposure.picture = sample
                }
            }
            exposure.sum.finish(&picture)
        }
        try makeScene(at: center)
        if count == 1 { try draw(scene, window: window, size: size, into: &picture) }
    }

    /// One for each pixel that the fastest thing moves, so that it leaves no ghosts.
    private func sampleCount(around center: Double, seconds: Double, pixelsPerUnit: Double) throws -> Int {
        let middle: SceneSketch = SceneSketch(scene)
        let moments: [(time: Double, sketch: SceneSketch)] = try Worker.probes.map { (share: Double) in
            guard share != 0 else { return (0, middle) }
            try makeScene(near: center, offset: seconds * share)
            return (share, SceneSketch(scene))
        }
        guard let (travel, changes) = SceneSketch.motion(through: moments) else { return 1 }
        let pixels: Double = travel * pixelsPerUnit
        let forTravel: Int =
            pixels < Double(Exposure.mostPictures - 1) ? Int(pixels.rounded(.up)) + 1 : Exposure.mostPictures
        return max(forTravel, changes ? Worker.samplesForChanges : 1)
    }

    /// The shutter of the first frame opens before the scene starts. A loop shows its end then, and any other scene holds still.
    private func makeScene(near center: Double, offset: Double) throws {
        let (duration, time): (Double, Double) = (frames.settings.duration, center + offset)
        guard duration > 0, (0...duration).contains(center) else {
            return try makeScene(at: center < 0 ? time : max(time, 0))
        }
        let wrapped: Double = time - (time / duration).rounded(.down) * duration
        try makeScene(at: min(max(frames.settings.loops && wrapped.isFinite ? wrapped : time, 0), duration))
    }
}
