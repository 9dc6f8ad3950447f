import ShapeGeometry
import ShapeLibrary
import ShapeScene
import ShapeSyntax
import ShapeSystem

package struct PixelSize: Equatable, Sendable {
    package let width: Int
    package let height: Int
    /// How many times its true size the canvas is on paper.
    let scale: Double

    package init(width: Int, height: Int, scale: Double = 1) {
        self.width = width
        self.height = height
        self.scale = scale
    }

    package func requireMemory(forCopies copies: Int) throws(EngineError) {
        let bytes: Int = width * height * 4 * copies
        guard !Headroom.allows(bytes: bytes) else { return }
        throw EngineError(
            "\(width) × \(height) pixels need about \(Spelling.grouped(bytes >> 20)) MiB here, and the system does not grant that",
            hint: "scale the picture down with --scale or --width, or raise the limit (ulimit -v)", cause: .system)
    }
}

extension LoadedScript {
    /// In points. Acrobat opens nothing larger.
    private static let largestPage: Double = 14_400
    /// A little over A3 at 300 pixels an inch.
    private static let mostPrintPixels: Double = 20e6

    /// At a scale of 1.
    package var pixelsPerUnit: Double { (options.dpi ?? CanvasUnit.px.perInch) / unit.perInch }

    /// What a picture's file records. Nil if neither the scene nor the options speak of paper.
    package var dpi: Double? { options.dpi ?? (unit == .px ? nil : CanvasUnit.px.perInch) }

    package func pixelSize(scale: Double = 1) throws(EngineError) -> PixelSize {
        guard scale > 0 else { throw EngineError("the scale must be above 0", cause: .options) }
        let across: Double = max(1, (width * pixelsPerUnit * scale).rounded())
        let down: Double = max(1, (height * pixelsPerUnit * scale).rounded())
        guard max(across, down) <= Double(Picture.largestSide) else {
            throw limitError(
                "the picture would be \(across.source) × \(down.source) pixels, but the limit is \(Spelling.grouped(Picture.largestSide)) on a side",
                hint: options.dpi == nil
                    ? "make the scene smaller, or scale it down with --scale or --width" : "lower --dpi",
                isFromOptions: scale > 1 || options.dpi != nil)
        }
        return PixelSize(width: Int(across), height: Int(down), scale: scale)
    }

    package func pixelSize(pixelsPerUnit wanted: Double) throws(EngineError) -> PixelSize {
        try pixelSize(scale: wanted / pixelsPerUnit)
    }

    /// An SVG file that states a size on paper may be larger than any picture. Its pixels only set the precision.
    package func svgSize(scale: Double = 1) throws(EngineError) -> PixelSize {
        let fitting: Double = Double(Picture.largestSide) / (max(width, height) * pixelsPerUnit)
        guard unit != .px, scale > fitting, (scale * max(width, height)).isFinite else {
            return try pixelSize(scale: scale)
        }
        let pixels: PixelSize = try pixelSize(scale: fitting)
        return PixelSize(width: pixels.width, height: pixels.height, scale: scale)
    }

    /// For a PDF page, where only the pictures of effects have pixels.
    package func printSize(scale: Double = 1) throws(EngineError) -> PixelSize {
        guard scale > 0 else { throw EngineError("the scale must be above 0", cause: .options) }
        let page: Size = header.settings.pageSize(scale: scale)
        guard max(page.width, page.height) <= LoadedScript.largestPage, min(page.width, page.height) >= 0.01 else {
            throw limitError(
                "a side of a PDF page must be from 0.01 to \(LoadedScript.largestPage.source) points (5.08 m), but this would be \(page.width.source) × \(page.height.source)",
                hint: "change the scene's size or unit, or give --scale", isFromOptions: scale != 1)
        }
        guard options.dpi == nil else { return try pixelSize(scale: scale) }
        let perPoint: Double = min(
            (unit == .px ? 192 : 300) / CanvasUnit.pt.perInch,
            (LoadedScript.mostPrintPixels / (page.width * page.height)).squareRoot(),
            Double(Picture.largestSide) / max(page.width, page.height))
        return PixelSize(
            width: max(Int((page.width * perPoint).rounded()), 1),
            height: max(Int((page.height * perPoint).rounded()), 1), scale: scale)
    }
}

extension SceneSettings {
    /// In points.
    func pageSize(scale: Double) -> Size {
        let points: Double = scale * CanvasUnit.pt.perInch / unit.perInch
        return Size(size.width * points, size.height * points)
    }
}
