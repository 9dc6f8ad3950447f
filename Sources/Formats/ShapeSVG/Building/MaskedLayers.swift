/// WebKit masks each paint of a group by itself, so where two overlap the lower shows through, and edges grow jagged.
extension SVGValue {
    /// An opacity that changes no pixel, but makes a viewer draw an element as one layer.
    static var oneLayer: SVGValue { .text("0.999") }
}

extension SVGElement {
    mutating func flattenUnderMask() {
        guard !children.isEmpty else { return }
        children = [SVGElement(.g, [.opacity: .oneLayer], children: children, origin: origin)]
    }
}
