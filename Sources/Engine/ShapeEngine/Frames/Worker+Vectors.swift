import ShapeBaking
import ShapeLibrary
import ShapeSVG
import ShapeScene
import ShapeSyntax

extension Worker {
    package func svg(size: PixelSize) throws -> [UInt8] {
        try SVGDocument.still(
            scene(for: SVGAbilities(), named: "SVG", size: size), width: size.width, height: size.height,
            limits: frames.drawingLimits)
    }

    /// The latest frame, with a picture in the place of each effect that a format cannot show.
    package func scene(for abilities: any VectorAbilities, named format: String, size: PixelSize) throws -> Scene {
        let baker: Baker = try Baker(
            scene, for: abilities, width: size.width, height: size.height, rasterizer: rasterizer,
            limits: frames.drawingLimits)
        for effect in baker.baked {
            let place: Span = Span(bits: effect.origin.bits)
            guard options.allowsBitmaps else {
                throw Fault(
                    "\(format) cannot show this \(effect.name) in vectors", at: place,
                    hint: "leave out --no-bitmaps to embed a picture of it")
            }
            guard bakedEffects.insert(effect).inserted else { continue }
            let line: String = location(of: place).map { " of line \($0.line)" } ?? ""
            let note: Fault = Fault(
                "\(format) cannot show the \(effect.name)\(line) in vectors, so a picture of it is embedded", at: place)
            options.remark?(SourceDiagnostic(note, in: sources, severity: .note))
        }
        return baker.scene
    }
}
