import ShapeBaking
import ShapeGeometry
import ShapeLibrary
import ShapeLottie
import ShapeSVG
import ShapeScene
import ShapeSyntax

extension Worker {
    package func svg(size: PixelSize) throws -> [UInt8] {
        try SVGDocument.still(
            scene(for: SVGAbilities(), named: "SVG", size: size), width: size.width, height: size.height,
            paper: frames.settings.paper(for: size, options: options), limits: frames.drawingLimits)
    }

    func lottieFrame(size: PixelSize) throws -> LottieFrame {
        let frame: LottieFrame = try LottieFrame(
            scene(for: LottieAbilities(), named: "Lottie", size: size), width: size.width, height: size.height,
            limits: frames.drawingLimits)
        for caveat in frame.caveats where caveats.insert(caveat).inserted {
            note(at: caveat.origin) { "in Lottie, the \(caveat.subject)\($0) \(caveat.problem)" }
        }
        return frame
    }

    /// The latest frame, with a picture in the place of each effect that a format cannot show.
    func scene(for abilities: any VectorAbilities, named format: String, size: PixelSize) throws -> Scene {
        let baker: Baker = try Baker(
            scene, for: abilities, width: size.width, height: size.height, rasterizer: rasterizer,
            limits: frames.drawingLimits)
        for effect in baker.baked {
            guard options.allowsBitmaps else {
                throw Fault(
                    "\(format) cannot show this \(effect.name) in vectors", at: Span(bits: effect.origin.bits),
                    hint: "leave out --no-bitmaps to embed a picture of it")
            }
            guard bakedEffects.insert(effect).inserted else { continue }
            note(at: effect.origin) {
                "\(format) cannot show the \(effect.name)\($0) in vectors, so a picture of it is embedded"
            }
        }
        return baker.scene
    }

    /// A message is shown once, so it is given words that name its line.
    private func note(at origin: SourceMark, _ message: (String) -> String) {
        let place: Span = Span(bits: origin.bits)
        let fault: Fault = Fault(message(location(of: place).map { " of line \($0.line)" } ?? ""), at: place)
        options.remark?(SourceDiagnostic(fault, in: sources, severity: .note))
    }
}

extension SceneSettings {
    /// Nil where an SVG file's true size is its pixels.
    func paper(for pixels: PixelSize, options: LoadedScript.Options) -> PaperSize? {
        guard unit != .px || options.dpi != nil else { return nil }
        return PaperSize(Size(size.width * pixels.scale, size.height * pixels.scale), in: unit)
    }
}
