import ShapeGeometry
import ShapeLayout
import ShapeRaster
import ShapeSVG
import ShapeSVGImport
import ShapeScene
import ShapeSystem

/// Imports a file, and draws it whole and part by part under small limits.
package enum SVGImport {
    private static let limits = WorkLimits(steps: 400_000, bytes: 16 << 20)

    /// Gives whether it got as far as being drawn.
    @discardableResult
    package static func run(_ bytes: [UInt8]) throws -> Bool {
        do {
            let surroundings = SVGSurroundings(memoryLimit: limits.bytes)
            guard let drawing = try SVGFile(bytes: bytes).imported(in: surroundings)?.drawing else { return false }
            try draw(drawing)
            return true
        } catch is SVGProblem {
        } catch is LimitError {
        } catch is LayoutError {}
        return false
    }

    private static func draw(_ drawing: Drawing) throws {
        let arena = Arena(limit: limits.bytes)
        defer { arena.destroy() }
        let make = GraphicMaker(arena: arena, origin: SourceMark())
        let use = ArtworkUse(try arena.keep(drawing, bytes: 0), crop: nil, fit: .contain)
        var layout = Layout()
        layout.scene.size = Size(48, 40)
        let parts = try drawing.parts.indices.prefix(3).map { try make.part($0, of: use, in: Size(48, 40)) }
        try layout.place([make.artwork(use)] + parts, limits: limits, runner: NoBlocks())
        _ = try SVGDocument.still(layout.scene, width: 48, height: 40, limits: limits)
        try Pipeline.compareKernels(on: layout.scene, limits: limits)
    }
}

private struct NoBlocks: BlockRunner {
    func drawPath(_: BlockHandle, in _: Size, bytesLeft _: Int, into _: inout Path) throws -> Int {
        throw FuzzTarget.Violation(description: "a file ran a block")
    }

    func makeGraphic(_: BlockHandle, for _: BlockInput, bytesLeft _: Int) throws -> (graphic: Graphic, bytes: Int) {
        throw FuzzTarget.Violation(description: "a file ran a block")
    }

    func makeBitmap(_: BlockHandle, columns: Int, rows: Int, isSmooth: Bool, _: inout WorkMeter) throws -> Bitmap {
        throw FuzzTarget.Violation(description: "a file ran a block")
    }

    func makeShader(_: BlockHandle, size: Size, _: inout WorkMeter) throws -> any PixelShader {
        throw FuzzTarget.Violation(description: "a file ran a block")
    }
}
