import ShapeGeometry
import ShapeScene

extension Scene {
    /// The one colour of a gradient that has no extent.
    package func plainColor(of shape: ShapeNode) -> Color? {
        let gradient: Gradient
        switch shape.paint {
        case .color, .shader: return nil
        case .gradient(let index): gradient = gradients[index]
        }
        let hasExtent: Bool =
            switch gradient.geometry {
            case .linear(let from, let to): from != to
            case .radial(_, let radius, _): radius > 0
            case .angular(_, let from, let to): from != to
            }
        let varies: Bool =
            hasExtent && gradient.stops.count > 1 && (shape.transform * gradient.transform).inverse != nil
        return varies ? nil : stops[gradient.stops].last?.color ?? .clear
    }
}
