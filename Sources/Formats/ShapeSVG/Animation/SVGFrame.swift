import ShapeScene
import ShapeTracks

/// One frame of an animation, ready to be matched with the frames before. Any thread can make one.
package struct SVGFrame: Sendable {
    /// The `svg` element, with no child but its title.
    let head: SVGElement
    /// A payload is an element with no children.
    let content: PosedFrame<SVGElement>

    package init(_ scene: Scene, width: Int, height: Int, limits: WorkLimits = WorkLimits()) throws(LimitError) {
        let builder: SVGBuilder = SVGBuilder(scene, width: width, height: height, isMoving: true, limits: limits)
        var root: SVGElement = try builder.root()
        var maker: PoseMaker = PoseMaker(for: root, meter: builder.meter, glyphIDs: builder.glyphIDs)
        let drawn: ArraySlice<SVGElement> = root.children.drop { $0.tag == .title || $0.tag == .defs }
        root.children = Array(root.children.prefix { $0.tag == .title })
        try maker.meter.spend(Cost.pose * (1 + root.children.count), at: root.origin)
        head = root
        let poses: [Pose] = try maker.poses(of: drawn, isCopy: false)
        content = PosedFrame(poses: poses, payloads: maker.payloads)
    }
}
