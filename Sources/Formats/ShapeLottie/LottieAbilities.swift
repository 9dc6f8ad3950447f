import ShapeBaking
import ShapeGeometry
import ShapeScene

/// What the players on the web, iOS and Android draw. Where only some do, a `LottieCaveat` says so.
package struct LottieAbilities: VectorAbilities {
    package init() {}

    package func canShow(_ effect: GroupNode.Effect, in scene: Scene) -> Bool {
        switch effect {
        case .plain, .id, .label, .opacity, .blend, .clip, .mask, .cutout: true
        case .blur(let sigma), .backdrop(let sigma), .shadow(_, let sigma, _):
            abs(sigma.x - sigma.y) <= 0.02 * sigma.x && sigma.x < 1e4
        case .luminanceMask, .dissolve, .recolor, .warp: false
        }
    }

    package func canShow(_ gradient: Gradient, in scene: Scene) -> Bool {
        let stops: ArraySlice<GradientStop> = scene.stops[gradient.stops]
        switch gradient.geometry {
        case .linear: return true
        case .radial(_, _, let focus): return focus == nil
        // Its slices overlap, so that no seam shows.
        case .angular: return stops.count <= 32 && stops.allSatisfy { $0.color.alpha == stops.first?.color.alpha }
        }
    }

    package func canShow(_ image: ImageNode) -> Bool { !image.transform.isSlanted }
}

extension Transform {
    /// Whether it is more than a scale and then a turn. Not all players follow a skew.
    var isSlanted: Bool { abs(a * c + b * d) > 1e-6 * abs(determinant) }
}
