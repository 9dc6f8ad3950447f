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

/// Something that is written, but that some players do not show as we do.
package struct LottieCaveat: Hashable, Sendable {
    package let subject: String
    package let problem: String
    package let origin: SourceMark

    init(_ subject: String, _ problem: String, at origin: SourceMark) {
        self.subject = subject
        self.problem = problem
        self.origin = origin.site
    }

    init?(_ effect: GroupNode.Effect, at origin: SourceMark) {
        self.origin = origin.site
        switch effect {
        case .blur: (subject, problem) = ("blur", "is not drawn on iOS or by rlottie")
        case .backdrop: (subject, problem) = ("glass", "is not blurred on iOS or by rlottie")
        case .shadow:
            (subject, problem) = (
                "shadow", "is not drawn by rlottie, and may be cast by each shape alone on iOS and Android"
            )
        case .blend(.plusLighter):
            (subject, problem) = ("blend mode", "is not followed by lottie-web, on iOS or by rlottie")
        case .blend(let mode):
            let isCommon: Bool = [.multiply, .screen, .overlay, .darken, .lighten].contains(mode)
            (subject, problem) = (
                "blend mode", isCommon ? "is not followed by rlottie" : "is not followed on Android or by rlottie"
            )
        case .plain, .id, .label, .opacity, .clip, .mask, .luminanceMask, .dissolve, .cutout, .recolor, .warp:
            return nil
        }
    }
}

extension Transform {
    /// Whether it is more than a scale and then a turn. Not all players follow a skew.
    var isSlanted: Bool { abs(a * c + b * d) > 1e-6 * abs(determinant) }
}
