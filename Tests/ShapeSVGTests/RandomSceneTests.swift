import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

/// Features that each match alone must also match when they are nested in any order.
struct RandomSceneTests {
    private struct Maker {
        var random: SeededGenerator

        mutating func color() -> Color {
            Color(hue: random.double(in: 0...1), saturation: 0.8, brightness: 0.9, alpha: random.double(in: 0.4...1.6))
        }

        mutating func point(_ reach: Double) -> Point {
            Point(random.double(in: -reach...reach), random.double(in: -reach...reach))
        }

        mutating func paint(in scene: inout Scene) -> Paint {
            let geometries: [Gradient.Geometry] = [
                .linear(from: point(30), to: point(30)), .radial(center: point(9), radius: 25),
                .angular(center: point(9), from: random.double(in: -4...4), to: random.double(in: -4...4)),
            ]
            let kind = random.int(in: 0...6)
            return kind < 3 ? scene.gradient(geometries[kind], [color(), color(), color()]) : .color(color())
        }

        mutating func shape(in scene: inout Scene, isClip: Bool = false) {
            var path = Path()
            path.addSpline((0..<4).map { _ in point(25) }, closed: true)
            let outlines: [Outline] = [
                .ellipse(Size(50, 30)), .rectangle(Size(40, 30), corner: 6), .path(scene.store(path)),
            ]
            let outline = outlines[random.int(in: 0...2)]
            let place =
                at(50, 50) * .translation(point(12)) * .rotation(random.double(in: 0...6))
                * .scale(random.double(in: 0.5...1), -0.8)
            if isClip || random.int(in: 0...2) > 0 {
                return scene.fill(outline, isClip ? .color(.black) : paint(in: &scene), place)
            }
            let trim = random.int(in: 0...1) == 0 ? nil : Trim(from: 0.7, to: 1.4)
            let dash: [Double] = random.int(in: 0...1) == 0 ? [] : [14, 9]
            scene.stroke(
                outline, Pen(width: 5, cap: .round, join: .round), paint(in: &scene), place, dash: dash, trim: trim)
        }

        mutating func content(in scene: inout Scene, depth: Int) {
            guard depth > 0 else { return shape(in: &scene) }
            // Below a σ of 2 pixels, librsvg blurs too little.
            let effects: [GroupNode.Effect] = [
                .clip, .mask, .dissolve(progress: random.double(in: 0...1)), .opacity(0.7), .blend(.multiply),
                .blur(sigma: Point(2, 2)), .shadow(color(), sigma: Point(2, 2), offset: point(4)), .plain,
            ]
            let effect = effects[random.int(in: 0...effects.count - 1)]
            scene.group(effect) { scene in
                scene.group(.plain) {
                    effect == .clip ? shape(in: &$0, isClip: true) : content(in: &$0, depth: depth - 1)
                }
                scene.group(.plain) { content(in: &$0, depth: depth - 1) }
            }
        }
    }

    @Test(arguments: 0..<12) func rsvgDrawsOurPixels(seed: Int) throws {
        var maker = Maker(random: SeededGenerator(seed: UInt64(seed)))
        let scene = Scene { maker.content(in: &$0, depth: 3) }
        let difference = PictureDifference(try scene.drawnByRSVG(), try scene.pixels())
        #expect(difference.mean < 0.8 && difference.outliers < 0.004, "\(difference)")
    }
}
