import ShapeGeometry
import ShapeScene

/// Writes a PDF file page by page. It has no date and no id, so its bytes depend on the scenes alone.
package final class PDFDocument {
    var objects: ObjectStore = ObjectStore()
    /// The objects of glyphs and images, which all the pages share.
    var glyphs: [GlyphUse: Int] = [:]
    var images: [Int: Int] = [:]
    var hiddenFonts: HiddenFonts = HiddenFonts()
    private let pageTree: Int
    private var pages: [Int] = []
    private var title: String?

    package init() { pageTree = objects.reserve() }

    /// The scene was baked for `PDFAbilities`, and `size` is in points. Gives the next bytes of the file.
    package func add(_ scene: Scene, size: Size, limits: WorkLimits) throws(LimitError) -> [UInt8] {
        title = title ?? scene.title
        let view: Transform = Transform(
            size.width / scene.size.width, 0, 0, -size.height / scene.size.height, 0, size.height)
        var painter: PagePainter = PagePainter(
            scene: scene, document: self, pointsPerUnit: view.a, meter: WorkMeter(limits))
        var drawing: Content = Content()
        if scene.background.alpha > 0 {
            try painter.draw(
                scene.backgroundShape(covering: Rect(size: scene.size).expanded(x: 1, y: 1), origin: SourceMark()),
                on: &drawing)
        }
        try painter.draw(0..<scene.nodes.count, on: &drawing)
        var page: Content = Content()
        page.operators.add("q")
        page.operators.add(view)
        // A pattern lies in the coordinates of its group, so with this one all of them lie in the canvas's.
        page.draw(try painter.group(drawing, bounds: Rect(size: scene.size), at: SourceMark()))
        page.operators.add("Q")
        hiddenFonts.write(scene.letters, of: Rect(size: scene.size), view: view, on: &page, in: &objects)
        let contents: Int = objects.addStream("", page.operators.bytes)
        pages.append(
            objects.add(
                "<</Type/Page/Parent \(pageTree) 0 R/MediaBox\([0, 0, size.width, size.height].array)\(page.resources)/Contents \(contents) 0 R"
                    + "/Group<</S/Transparency/CS/DeviceRGB>>>>"))
        return objects.take()
    }

    /// The last bytes of the file.
    package func finish() -> [UInt8] {
        hiddenFonts.finish(in: &objects)
        objects.add(
            "<</Type/Pages/Count \(pages.count)/Kids[\(pages.map { "\($0) 0 R" }.joined(separator: " "))]>>",
            as: pageTree)
        let catalog: Int = objects.add("<</Type/Catalog/Pages \(pageTree) 0 R>>")
        let info: Int = objects.add("<</Producer(Shape)\(title.map { "/Title<FEFF\($0.hexUnits)>" } ?? "")>>")
        return objects.finish(trailer: "/Root \(catalog) 0 R/Info \(info) 0 R")
    }
}
