import ShapeBaking
import ShapeScene

package struct PDFAbilities: VectorAbilities {
    package init() {}

    package func canShow(_ effect: GroupNode.Effect, in scene: Scene) -> Bool {
        switch effect {
        case .plain, .id, .label, .opacity, .clip, .mask, .luminanceMask, .cutout: true
        case .blend(let mode): mode != .plusLighter
        case .blur, .backdrop, .shadow, .dissolve, .recolor, .warp: false
        }
    }

    package func canShow(_ gradient: Gradient, in scene: Scene) -> Bool { true }
    package func canShow(_ image: ImageNode) -> Bool { true }
}
