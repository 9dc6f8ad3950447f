import ShapeScene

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
