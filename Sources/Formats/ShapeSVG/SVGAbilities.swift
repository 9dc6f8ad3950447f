import ShapeBaking
import ShapeScene

/// The builder takes a scene that was baked for these.
package struct SVGAbilities: VectorAbilities {
    package init() {}

    package func canShow(_ gradient: Gradient, in scene: Scene) -> Bool { true }
    package func canShow(_ image: ImageNode) -> Bool { true }

    package func canShow(_ effect: GroupNode.Effect, in scene: Scene) -> Bool {
        switch effect {
        case .warp: false
        case .plain, .id, .label, .opacity, .blend, .blur, .shadow, .clip, .mask, .luminanceMask, .dissolve, .cutout,
            .recolor, .backdrop:
            true
        }
    }
}
