import ShapeGeometry
import ShapeScene
import ShapeTracks

/// One frame, ready to be matched with the frames before. Any thread can make one.
package struct LottieFrame: Sendable {
    package let caveats: [LottieCaveat]
    let content: PosedFrame<LottiePart>

    /// The scene was baked for `LottieAbilities`.
    package init(_ scene: Scene, width: Int, height: Int, limits: WorkLimits) throws(LimitError) {
        // The sides are whole pixels, and an uneven scale would turn every stroke into an outline.
        let pixelsPerUnit: Double = (Double(width) + Double(height)) / (scene.size.width + scene.size.height)
        var poser: Poser = Poser(
            scene: scene, pixelsPerUnit: pixelsPerUnit, identities: scene.siblingIdentities(), meter: WorkMeter(limits))
        var poses: [Pose] = []
        if scene.background.alpha > 0 {
            let paper: ShapeNode = scene.backgroundShape(
                covering: Rect(size: scene.size).expanded(x: 1 / pixelsPerUnit, y: 1 / pixelsPerUnit),
                origin: SourceMark())
            poses = try poser.poses(of: paper, as: nil)
        }
        poses += try poser.poses(of: 0..<scene.nodes.count)
        caveats = poser.caveats
        content = PosedFrame(poses: poses, payloads: poser.parts)
    }
}
