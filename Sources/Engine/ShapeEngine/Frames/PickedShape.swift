import ShapeGeometry

/// A shape or an image under a point, with all that links it to its source.
package struct PickedShape: Sendable {
    /// With the JSON that it makes. Many shapes at the end of a deep recursion each have a long path.
    static let bytesPerCall: Int = 512

    /// The innermost `.id` around it.
    package let id: String?
    package let location: SourceDiagnostic.Location
    /// The calls that led to `location`, innermost first.
    package let calls: [SourceDiagnostic.Location]
    /// How many of the frame's nodes the same calls made before it.
    package let occurrence: Int
    /// Around its ink, in canvas units.
    package let bounds: Rect
}

extension LoadedScript {
    /// The shapes under a point, topmost first.
    package func pickInDetail(at point: Point, time: Double) throws(EngineError) -> [PickedShape] {
        try withFrame(at: time, tracesCalls: true) { try $0.pickInDetail(at: point) }
    }
}
