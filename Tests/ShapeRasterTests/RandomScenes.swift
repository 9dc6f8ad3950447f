import ShapeGeometry
import ShapeScene
import TestSupport

/// Makes valid scenes that use every kind of node.
struct RandomScenes {
    var random: SeededGenerator
    /// The share of numbers that are as large or as small as can be.
    var wildness = 0.0

    mutating func scene(nodes: Int) -> Scene {
        Scene(side: 101, background: chance(0.5) ? .white : color()) { add(nodes, depth: 0, to: &$0) }
    }

    private mutating func chance(_ share: Double) -> Bool { random.double(in: 0...1) < share }
    private mutating func pick<Value>(_ values: [Value]) -> Value { values[random.int(in: 0...values.count - 1)] }
    private mutating func color() -> Color { Color(rgba: UInt32(truncatingIfNeeded: random.next())) }
    private mutating func point(_ reach: Double) -> Point { Point(number(-reach...reach), number(-reach...reach)) }
    private mutating func length(_ most: Double) -> Double { abs(number(0...most)) }

    private mutating func number(_ range: ClosedRange<Double>) -> Double {
        guard chance(wildness) else { return random.double(in: range) }
        let extremes: [Double] = [
            0, .leastNonzeroMagnitude, 1e-308, 1e-160, 1e-9, 0.5, 1, 550, 32768, 1e7, 3e9, 1e19, 1e39, 1e155, 1e300,
            .greatestFiniteMagnitude,
        ]
        return pick(extremes) * pick([1, -1])
    }

    private mutating func transform() -> Transform {
        let place = Transform.translation(Point(number(0...100), number(0...100)))
        let skewed = place * Transform(number(-2...2), number(-1...1), number(-1...1), number(-2...2), 0, 0)
        return chance(0.5) && skewed.isFinite && skewed.inverse != nil ? skewed : place
    }

    private mutating func path() -> Path {
        var path = Path([point(40)])
        let isNoise = chance(0.15)
        for _ in 0..<(isNoise ? 40 : random.int(in: 0...5)) {
            switch isNoise ? 0 : random.int(in: 0...3) {
            case 0: path.line(to: point(isNoise ? 6 : 40))
            case 1: path.quad(to: point(40), control: point(40))
            case 2: path.cubic(to: point(40), control1: point(40), control2: point(40))
            default:
                path.close()
                path.move(to: point(40))
            }
        }
        return path
    }

    private mutating func outline(in scene: inout Scene) -> Outline {
        switch random.int(in: 0...5) {
        case 0: return .circle(length(20) / 2)
        case 1: return .ellipse(Size(length(90), length(90)))
        case 2:
            let size = Size(length(90), length(90))
            return .rectangle(size, corner: chance(0.5) ? 0 : min(size.width, size.height) / 4)
        case 3:
            let stored = scene.store(path())
            for _ in 0..<2 { scene.glyphs.append(PlacedGlyph(path: stored, scale: length(1), offset: point(20))) }
            return .glyphs(scene.glyphs.count - 2..<scene.glyphs.count)
        default: return .path(scene.store(path()))
        }
    }

    private mutating func paint(in scene: inout Scene) -> Paint {
        guard chance(0.5) else { return .color(color()) }
        let geometries: [Gradient.Geometry] = [
            .linear(from: point(40), to: point(40)), .radial(center: point(20), radius: length(50)),
            .radial(center: .zero, radius: 30, focus: Point(random.double(in: -20...20), 20)),
            .angular(center: point(20), from: number(-7...7), to: number(-7...7)),
        ]
        let colors = (0..<random.int(in: 1...3)).map { _ in color() }
        let locations = chance(0.5) ? nil : colors.map { _ in min(length(1), 1) }.sorted()
        return scene.gradient(pick(geometries), colors, at: locations, space: pick(ColorSpace.allCases))
    }

    private mutating func add(_ count: Int, depth: Int, to scene: inout Scene) {
        for _ in 0..<count {
            switch random.int(in: 0...(depth < 3 ? 9 : 6)) {
            case 0...2: scene.fill(outline(in: &scene), transform(), paint(in: &scene), rule: pick(FillRule.allCases))
            case 3...5:
                let pen = Pen(
                    width: length(12), cap: pick(LineCap.allCases), join: pick(LineJoin.allCases),
                    miterLimit: 1 + length(9))
                scene.stroke(
                    outline(in: &scene), pen, transform(), paint(in: &scene),
                    dash: chance(0.3) ? [length(9), max(length(9), .leastNonzeroMagnitude)] : [], phase: number(-9...9),
                    trim: chance(0.3) ? Trim(from: number(-1...1), to: number(0...2)) : nil)
            case 6:
                scene.image(side: 8, transform(), crop: Rect(origin: point(3), size: Size(9, 9)), opacity: 0.9) {
                    $0 * $1 * 5
                }
            case 7:
                let turn = Projection(turning: number(-3...3), about: SIMD3(0.6, 0.8, 0), nearness: length(0.05))
                scene.projections.append(turn * Projection(transform()))
                scene.group(
                    pick([
                        .mask, .luminanceMask, .cutout, .warp(scene.projections.count - 1),
                        .dissolve(progress: min(length(1), 1)),
                    ])
                ) { scene in
                    for _ in 0..<2 { scene.group(.plain) { add(random.int(in: 0...2), depth: depth + 1, to: &$0) } }
                }
            default:
                let sigma = Point(length(pick([3, 50])), length(9))
                scene.colorFilters.append(.matrix(ColorMatrix(numbers: (0..<20).map { _ in number(-1...1) })))
                let effects: [GroupNode.Effect] = [
                    .recolor(scene.colorFilters.count - 1),
                    .opacity(min(length(1), 1)), .blend(pick(BlendMode.allCases)), .blur(sigma: sigma),
                    .shadow(color(), sigma: sigma, offset: point(20)),
                ]
                scene.group(pick(effects)) { add(random.int(in: 0...2), depth: depth + 1, to: &$0) }
            }
        }
    }
}
