/// What a length of 1 on the canvas is on paper.
package enum CanvasUnit: String, CaseIterable, Sendable {
    case px, pt, mm, cm, inch

    package var perInch: Double {
        switch self {
        case .px: 96
        case .pt: 72
        case .mm: 25.4
        case .cm: 2.54
        case .inch: 1
        }
    }
}
