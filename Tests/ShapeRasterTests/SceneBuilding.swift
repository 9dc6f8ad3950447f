import ShapeGeometry
import ShapeRaster
import ShapeScene

extension Color {
    static let pureRed = Color(rgba: 0xFF00_00FF)
    static let pureBlue = Color(rgba: 0x0000_FFFF)
    static let white = Color(rgba: 0xFFFF_FFFF)
}

extension Transform {
    static func at(_ x: Double, _ y: Double) -> Transform { .translation(Point(x, y)) }
}

extension Outline {
    static func circle(_ radius: Double) -> Outline { .ellipse(Size(2 * radius, 2 * radius)) }
    static func box(_ width: Double, _ height: Double) -> Outline { .rectangle(Size(width, height), corner: 0) }
}

extension Path {
    init(_ corners: [Point], closed: Bool = false) {
        self.init()
        move(to: corners[0])
        for corner in corners.dropFirst() { line(to: corner) }
        if closed { close() }
    }

    init(_ corners: (Double, Double)..., closed: Bool = false) { self.init(corners.map(Point.init), closed: closed) }
}

extension Scene {
    init(side: Double = 100, background: Color = .clear, _ build: (inout Scene) -> Void) {
        self.init(size: Size(side, side), background: background)
        build(&self)
    }

    /// Each node's origin is its index.
    var nextOrigin: SourceMark { SourceMark(bits: UInt64(nodes.count)) }

    mutating func fill(
        _ outline: Outline, _ transform: Transform = .at(50, 50), _ paint: Paint = .color(.black),
        rule: FillRule = .nonZero
    ) {
        nodes.append(
            .shape(
                ShapeNode(outline: outline, transform: transform, paint: paint, style: .fill(rule), origin: nextOrigin))
        )
    }

    mutating func fill(_ path: Path, rule: FillRule = .nonZero) { fill(.path(store(path)), .identity, rule: rule) }

    mutating func stroke(
        _ outline: Outline, _ pen: Pen, _ transform: Transform = .at(50, 50), _ paint: Paint = .color(.black),
        dash: [Double] = [], phase: Double = 0, trim: Trim? = nil
    ) {
        strokes.append(Stroke(pen: pen, dashes: dashes.count..<dashes.count + dash.count, dashPhase: phase))
        dashes += dash
        let style = ShapeNode.Style.stroke(Int32(strokes.count - 1))
        nodes.append(
            .shape(
                ShapeNode(
                    outline: outline, transform: transform, paint: paint, style: style, trim: trim, origin: nextOrigin))
        )
    }

    mutating func stroke(_ path: Path, _ pen: Pen, dash: [Double] = [], phase: Double = 0) {
        stroke(.path(store(path)), pen, .identity, dash: dash, phase: phase)
    }

    mutating func gradient(
        _ geometry: Gradient.Geometry, _ colors: [Color], at locations: [Double]? = nil, space: ColorSpace = .srgb
    ) -> Paint {
        let places = locations ?? colors.indices.map { Double($0) / Double(max(colors.count - 1, 1)) }
        gradients.append(Gradient(geometry: geometry, stops: stops.count..<stops.count + colors.count, space: space))
        stops += zip(colors, places).map(GradientStop.init)
        return .gradient(gradients.count - 1)
    }

    mutating func group(_ effect: GroupNode.Effect, _ build: (inout Scene) -> Void) {
        let index = beginGroup(effect, origin: nextOrigin)
        build(&self)
        endGroup(index)
    }

    mutating func group(_ effect: GroupNode.Effect, first: (inout Scene) -> Void, second: (inout Scene) -> Void) {
        group(effect) {
            $0.group(.plain, first)
            $0.group(.plain, second)
        }
    }

    /// An opaque grey image with a side that is a power of two.
    mutating func image(
        side: Int, _ transform: Transform, crop: Rect? = nil, opacity: Double = 1, grey: (Int, Int) -> Int
    ) {
        let source = GreySquare(side: side, greys: (0..<side * side).map { grey($0 % side, $0 / side) })
        bitmaps.append(Bitmap(width: side, height: side, heldBytes: 0, source: source))
        let crop = crop ?? Rect(size: Size(Double(side), Double(side)))
        nodes.append(
            .image(
                ImageNode(
                    bitmap: bitmaps.count - 1, crop: crop, transform: transform, opacity: opacity, origin: nextOrigin)))
    }

    func picture(scale: Double = 1, threads: Int = 1, kernels: KernelSet = .fastest, limits: WorkLimits = WorkLimits())
        throws(LimitError) -> Picture
    {
        var picture = Picture()
        try Rasterizer(kernels: kernels).draw(
            self, width: Int(size.width * scale), height: Int(size.height * scale), threads: threads, limits: limits,
            into: &picture)
        return picture
    }
}

func draw(side: Double = 100, background: Color = .clear, _ build: (inout Scene) -> Void) throws -> Picture {
    try Scene(side: side, background: background, build).picture()
}

/// The largest difference between a pixel and the levels that it should have.
func distance(_ pixel: [UInt8], _ levels: [Double]) -> Double {
    zip(pixel, levels).map { abs(Double($0) - $1) }.max() ?? 0
}

private struct GreySquare: BitmapSource {
    let side: Int
    let greys: [Int]

    func level(_ reduction: Bitmap.Reduction) -> Bitmap.Level {
        let (width, height) = (side >> reduction.across, side >> reduction.down)
        var sums = [Int](repeating: 0, count: width * height)
        for (index, grey) in greys.enumerated() {
            sums[((index / side) >> reduction.down) * width + (index % side) >> reduction.across] += grey
        }
        let count = 1 << (reduction.across + reduction.down)
        let means = sums.map { UInt8(($0 + count / 2) / count) }
        return Bitmap.Level(width: width, height: height, pixels: means.flatMap { [$0, $0, $0, 255] })
    }

    func encoded(halvings: Int) -> [UInt8] { [] }
}
