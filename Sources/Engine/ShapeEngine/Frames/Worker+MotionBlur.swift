import ShapeGeometry
import ShapeLibrary
import ShapeRaster
import ShapeScene
import ShapeSyntax

/// Motion blur is the mean of the frames at many moments.
extension Worker {
    /// As shares of the open shutter. They are uneven, so that nothing which repeats looks still at all of them.
    private static let probes: [Double] = [-0.5, -0.23, 0, 0.27, 0.5]
    /// For a change that is no movement, such as a fade or a cut, and for a shader, whose movement is not known.
    private static let samplesForChanges: Int = 9
    private static let samplesForShaders: Int = 17
    /// All the samples together may take so many times the steps of a frame.
    private static let stepAllowance: Int = 8

    /// The picture is of the latest frame, which is the middle sample, and is the latest again afterwards.
    func blur(_ picture: inout Picture, over seconds: Double, window: PixelWindow?) throws {
        let (center, size): (Double, PixelSize) = (time, PixelSize(width: picture.width, height: picture.height))
        guard size.width * size.height * Exposure.bytesPerPixel <= frames.drawingLimits.bytes else {
            throw Fault(
                "motion blur at this size needs more memory than the limit", at: frames.sceneCall,
                hint: "make the picture smaller, or raise the limit with --max-memory")
        }
        try size.requireMemory(forCopies: Exposure.bytesPerPixel / 4 + 1)
        var stepsLeft: Int = Worker.stepAllowance * frames.drawingLimits.steps
        var sample: StampedPicture = StampedPicture()
        swap(&sample, &exposure.frame)
        defer { swap(&sample, &exposure.frame) }
        func drawSample(at share: Double) throws {
            try makeScene(near: center, offset: seconds * share)
            try drawSharp(window: window, size: size, over: &sample)
            stepsLeft -= frames.stepsSpent + rasterizer.stepsSpent
            guard stepsLeft < 0 else { return }
            throw Fault(
                "the samples of this motion blur take more than \(Worker.stepAllowance) times the steps of a frame, which is the limit",
                at: frames.sceneCall,
                hint: "raise the limit with --max-steps")
        }
        // A costly frame makes do with fewer samples, and leaves room for some that cost more.
        let affordable: Int = stepsLeft / 2 / max(frames.stepsSpent + rasterizer.stepsSpent, 1)
        let hasShader: Bool = !scene.shaders.isEmpty
        let view: PixelWindow = window ?? PixelWindow(fullWidth: size.width, fullHeight: size.height)
        var wanted: Int = try sampleCount(
            around: center, seconds: seconds, pixelsPerUnit: view.view(ofCanvas: scene.size).largestScale)
        if hasShader, wanted == 1 { try drawSample(at: Worker.probes[0]) }
        if hasShader, wanted > 1 || sample.picture != picture { wanted = max(wanted, Worker.samplesForShaders) }
        let side: Int = min(wanted, max(affordable, 3), Exposure.mostPictures - 1) / 2
        if side > 0 {
            exposure.sum.begin(with: picture)
            for index in -side...side where index != 0 {
                try drawSample(at: Double(index) / Double(2 * side + 1))
                exposure.sum.add(sample.picture, to: picture)
            }
            exposure.sum.finish(&picture)
        }
        try makeScene(at: center)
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
            pixels < Double(Exposure.mostPictures) ? Int(pixels.rounded(.up)) + 1 : Exposure.mostPictures
        return max(forTravel, changes ? Worker.samplesForChanges : 1)
    }

    /// The shutter of the first frame opens before the scene starts. A loop shows its end then, and any other scene holds still.
    private func makeScene(near center: Double, offset: Double) throws {
        let (duration, time): (Double, Double) = (frames.settings.duration, center + offset)
        guard duration > 0, (0...duration).contains(center) else {
            return try makeScene(at: center < 0 ? time : max(time, 0), frameTime: center)
        }
        let wrapped: Double = time - (time / duration).rounded(.down) * duration
        try makeScene(
            at: min(max(frames.settings.loops && wrapped.isFinite ? wrapped : time, 0), duration), frameTime: center)
    }
}
