import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

@Suite struct LimitTests {
    private func failure(of scene: Scene, _ limits: WorkLimits = WorkLimits(), threads: Int = 1) -> LimitError? {
        do { _ = try scene.picture(threads: threads, limits: limits) } catch { return error }
        return nil
    }

    @Test func tinyDashesFailAtTheirNode() {
        let scene = Scene {
            $0.fill(.circle(5))
            $0.stroke(.circle(30), Pen(), dash: [1e-9, 1e-9])
        }
        #expect(failure(of: scene) == LimitError(.steps, at: SourceMark(bits: 1)))
    }

    @Test func anyThreadCountFailsAtTheSameNode() throws {
        let scene = Scene(side: 1000) { scene in
            for _ in 0..<100 { scene.group(.blend(.hue)) { $0.fill(.box(5000, 5000)) } }
        }
        let error = try #require(failure(of: scene, WorkLimits(steps: 1_000_000)))
        #expect(error.cause == .steps && error.origin.bits > 2)
        #expect(failure(of: scene, WorkLimits(steps: 1_000_000), threads: 4) == error)
    }

    @Test func aLayerCostsItsOwnBounds() {
        func scene(_ side: Double) -> Scene {
            Scene(side: 1000) {
                $0.group(.opacity(0.5)) { $0.group(.blur(sigma: Point(1, 1))) { $0.fill(.box(side, side)) } }
            }
        }
        #expect(failure(of: scene(10), WorkLimits(steps: 500, bytes: 20_000)) == nil)
        #expect(failure(of: scene(2000), WorkLimits(bytes: 1 << 20)) == LimitError(.memory, at: SourceMark(bits: 1)))
    }

    @Test func shapesOffTheCanvasAreNotWorkedOut() {
        #expect(
            failure(
                of: Scene { $0.stroke(.circle(90), Pen(width: 9), .at(900, 0), dash: [1, 1]) }, WorkLimits(steps: 5))
                == nil)
    }

    @Test func nestedLayersCountAsMemory() {
        let scene = Scene(side: 1000) { scene in
            let groups = (0..<50).map { _ in scene.beginGroup(.opacity(0.9)) }
            scene.fill(.box(5000, 5000))
            for group in groups { scene.endGroup(group) }
        }
        #expect(failure(of: scene, WorkLimits(bytes: 1 << 20))?.cause == .memory)
    }

    @Test func drawingCanBeInterrupted() {
        #expect(failure(of: Scene { $0.fill(.circle(5)) }, WorkLimits(isInterrupted: { true }))?.cause == .interrupted)
        #expect(failure(of: Scene { _ in }, WorkLimits(isInterrupted: { true }))?.cause == .interrupted)
    }
}
