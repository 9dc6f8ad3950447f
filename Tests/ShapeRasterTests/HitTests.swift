import ShapeGeometry
import ShapeScene
import Testing

@Suite struct HitTests {
    private func nodes(at x: Double, _ y: Double, in scene: Scene) throws -> [UInt64] {
        try scene.hits(at: Point(x, y)).map(\.origin.bits)
    }

    @Test func theTopmostComesFirstWithItsInnermostID() throws {
        let scene = Scene {
            $0.strings = ["outer", "inner"]
            $0.fill(.box(90, 90))
            $0.group(.id(0)) {
                $0.group(.id(1)) { $0.fill(.circle(20)) }
                $0.image(side: 8, .at(46, 46)) { _, _ in 0 }
            }
        }
        #expect(try scene.hits(at: Point(50, 50)).map(\.id) == ["outer", "inner", nil])
        #expect(try nodes(at: 66, 66, in: scene) == [0])
    }

    @Test func strokesAreHitOnlyOnTheirInk() throws {
        let scene = Scene {
            $0.stroke(
                .box(30, 30), Pen(width: 2), .at(50, 50) * .scale(2, 2), dash: [10, 10], trim: Trim(from: 0, to: 0.5))
        }
        #expect(try nodes(at: 30, 21.9, in: scene) == [0])
        for (x, y) in [(30.0, 22.1), (50, 20), (50, 50), (70, 80), (30, 80)] {
            #expect(try nodes(at: x, y, in: scene) == [])
        }
    }

    @Test(arguments: FillRule.allCases) func fillsFollowTheirRule(rule: FillRule) throws {
        var path = Path()
        for side in [80.0, 40] { path.addEllipse(in: Rect(center: Point(50, 50), size: Size(side, side))) }
        #expect(try nodes(at: 50, 50, in: Scene { $0.fill(path, rule: rule) }) == (rule == .nonZero ? [0] : []))
    }

    @Test(arguments: [GroupNode.Effect.clip, .mask]) func clipsAndMasksCutHits(effect: GroupNode.Effect) throws {
        let scene = Scene { $0.group(effect, first: { $0.fill(.circle(20)) }, second: { $0.fill(.box(90, 10)) }) }
        #expect(try nodes(at: 50, 50, in: scene) == [4])
        #expect(try nodes(at: 10, 50, in: scene) + nodes(at: 50, 35, in: scene) == [])
    }

    @Test func whatCannotBeSeenIsNotHit() throws {
        let scene = Scene {
            $0.fill(.circle(20), .at(50, 50), .color(.clear))
            $0.group(.opacity(0)) { $0.fill(.circle(20)) }
            $0.group(.dissolve(progress: 1), first: { $0.fill(.circle(20)) }, second: { $0.fill(.circle(20)) })
        }
        #expect(try nodes(at: 50, 50, in: scene) == [7])
    }

    @Test func theFillAndStrokeOfAShapeCountOnce() throws {
        let scene = Scene {
            $0.strokes = [Stroke(pen: Pen(width: 4))]
            $0.nodes = [.fill(.nonZero), .stroke(0)].map {
                .shape(ShapeNode(outline: .circle(20), paint: .color(.pureRed), style: $0))
            }
        }
        #expect(try nodes(at: 19, 0, in: scene) == [0] && nodes(at: 21, 0, in: scene) == [0])
    }
}
