import ShapeCodecs
import ShapeGeometry
import ShapeRaster
import ShapeSVG
import ShapeScene
import TestSupport

let red = Color(red: 1, green: 0, blue: 0)
let blue = Color(red: 0, green: 0.48, blue: 1)
let yellow = Color(red: 1, green: 0.8, blue: 0)

func at(_ x: Double, _ y: Double) -> Transform { .translation(Point(x, y)) }

/// Short ways to fill a 100 × 100 scene.
extension Scene {
    init(_ build: (inout Scene) throws -> Void) rethrows {
        self.init(size: Size(100, 100))
        try build(&self)
    }

    mutating func path(_ data: String) throws -> Outline { .path(store(try Path(svgData: data))) }

    mutating func fill(
        _ outline: Outline, _ paint: Paint = .color(red), _ transform: Transform = at(50, 50),
        rule: FillRule = .nonZero,
        opacity: Double = 1
    ) {
        nodes.append(
            .shape(
                ShapeNode(outline: outline, transform: transform, paint: paint, style: .fill(rule), opacity: opacity)))
    }

    mutating func stroke(
        _ outline: Outline, _ pen: Pen, _ paint: Paint = .color(blue), _ transform: Transform = at(50, 50),
        dash: [Double] = [], phase: Double = 0, trim: Trim? = nil
    ) {
        strokes.append(Stroke(pen: pen, dashes: dashes.count..<dashes.count + dash.count, dashPhase: phase))
        dashes += dash
        let style = ShapeNode.Style.stroke(Int32(strokes.count - 1))
        nodes.append(.shape(ShapeNode(outline: outline, transform: transform, paint: paint, style: style, trim: trim)))
    }

    mutating func disc(_ color: Color, _ x: Double, _ y: Double = 50) {
        fill(.ellipse(Size(44, 44)), .color(color), at(x, y))
    }

    mutating func gradient(
        _ geometry: Gradient.Geometry, _ colors: [Color], at locations: [Double]? = nil,
        _ transform: Transform = .identity,
        space: ColorSpace = .oklab
    ) -> Paint {
        let range = stops.count..<stops.count + colors.count
        stops += zip(colors, locations ?? colors.indices.map { Double($0) / Double(colors.count - 1) }).map(
            GradientStop.init)
        gradients.append(Gradient(geometry: geometry, transform: transform, stops: range, space: space))
        return .gradient(gradients.count - 1)
    }

    mutating func group(_ effect: GroupNode.Effect, _ content: (inout Scene) throws -> Void) rethrows {
        let index = beginGroup(effect)
        try content(&self)
        endGroup(index)
    }

    mutating func pair(_ effect: GroupNode.Effect, _ first: (inout Scene) -> Void, _ second: (inout Scene) -> Void) {
        let index = beginGroup(effect)
        group(.plain, first)
        group(.plain, second)
        endGroup(index)
    }

    /// Three overlapping letters, one of them at another scale.
    mutating func word() throws -> Outline {
        let letter = store(try Path(svgData: "M0 0L500-1400Q900-1400 1000 0ZM300-200H700L500-900Z"))
        let first = glyphs.count
        glyphs += [(0.03, -40.0), (0.03, -15), (0.02, 18)].map {
            PlacedGlyph(path: letter, scale: $0, offset: Point($1, 20))
        }
        return .glyphs(first..<glyphs.count)
    }

    /// A smooth 32 × 32 picture that fades out downward.
    mutating func image(crop: Rect, _ transform: Transform, opacity: Double = 1) throws {
        if bitmaps.isEmpty {
            let bytes = (0..<1024).flatMap { (index: Int) in
                [index % 32 * 8, index / 4, 90, 255 - index / 8].map { UInt8($0) }
            }
            var file: [UInt8] = []
            PNGEncoder().encode(Picture(width: 32, height: 32, bytes: bytes), into: &file)
            bitmaps.append(try Bitmap(file: file, memoryLimit: 1 << 20))
        }
        nodes.append(.image(ImageNode(bitmap: 0, crop: crop, transform: transform, opacity: opacity)))
    }

    func svg(width: Int = 100, height: Int = 100) throws -> String {
        String(decoding: try SVGDocument.still(self, width: width, height: height), as: UTF8.self)
    }

    func pixels(width: Int = 100, height: Int = 100) throws -> Picture {
        var picture = Picture()
        try Rasterizer().draw(self, width: width, height: height, into: &picture)
        return picture
    }

    func drawnByRSVG(width: Int = 100, height: Int = 100) throws -> Picture {
        try Picture(
            png: ProgramRun.output(of: ["rsvg-convert"], input: SVGDocument.still(self, width: width, height: height)))
    }
}
