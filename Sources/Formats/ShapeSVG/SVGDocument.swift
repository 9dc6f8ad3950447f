import ShapeScene

/// A scene as a tree of SVG elements, not yet text, so that frames can be compared.
package struct SVGDocument: Hashable, Sendable {
    /// The `svg` element. Gradients, masks, glyphs and the like are in its `defs` child, each once.
    package var root: SVGElement

    package init(root: SVGElement) { self.root = root }

    /// `width` and `height` are the size in pixels at which it shows by default, and set the precision of numbers.
    package init(_ scene: Scene, width: Int, height: Int, limits: WorkLimits = WorkLimits()) throws(LimitError) {
        root = try SVGBuilder(scene, width: width, height: height, limits: limits).root()
    }

    package func text(limits: WorkLimits = WorkLimits()) throws(LimitError) -> [UInt8] {
        var writer: SVGWriter = SVGWriter(limits: limits)
        try writer.write(root)
        return writer.finish()
    }

    package static func still(
        _ scene: Scene, width: Int, height: Int, paper: PaperSize? = nil, limits: WorkLimits = WorkLimits()
    )
        throws(LimitError) -> [UInt8]
    {
        var document: SVGDocument = try SVGDocument(scene, width: width, height: height, limits: limits)
        paper?.apply(to: &document.root)
        return try document.text(limits: limits)
    }
}
