import ShapeGeometry
import ShapeRaster
import ShapeScene
import TestSupport
import Testing

@Suite struct SamenessTests {
    @Test(arguments: 0..<40) func kernelsAgreeOnAnyNumbers(seed: UInt64) throws {
        var scenes = RandomScenes(random: SeededGenerator(seed: seed), wildness: seed < 10 ? 0 : 0.15)
        let limits = WorkLimits(steps: 100_000)
        // Two errors are equal too, and so are two empty pictures, so it goes on until something is drawn.
        for _ in 0..<10 {
            let scene = scenes.scene(nodes: 6)
            let results = KernelSet.allCases.map { kernels in
                Result { () throws(LimitError) in try scene.picture(kernels: kernels, limits: limits) }
            }
            #expect(results.allSatisfy { $0 == results[0] })
            _ = try? scene.hits(at: Point(50, 50), limits: limits)
            if case .success(let picture) = results[0], Set(picture.bytes).count > 4 { return }
        }
        Issue.record("no scene was drawn")
    }

    @Test(arguments: 0..<3) func threadsAgree(seed: UInt64) throws {
        var scenes = RandomScenes(random: SeededGenerator(seed: seed))
        let scene = scenes.scene(nodes: 25)
        #expect(try scene.picture(scale: 5, threads: 3) == scene.picture(scale: 5))
    }

    @Test func aRasterizerCarriesNothingFromFrameToFrame() throws {
        var scenes = RandomScenes(random: SeededGenerator(seed: 7))
        let rasterizer = Rasterizer()
        var picture = Picture()
        for side in [101, 101, 37, 64, 101] {
            let scene = scenes.scene(nodes: 10)
            #expect(throws: LimitError.self) {
                try rasterizer.draw(scene, width: 50, height: 50, limits: WorkLimits(steps: 200), into: &picture)
            }
            try rasterizer.draw(scene, width: side, height: side, into: &picture)
            #expect(try picture == scene.picture(scale: (Double(side) + 0.5) / 101))
        }
    }

    @Test(arguments: [1, 2]) func batchesLeaveNoTrace(threads: Int) throws {
        let scene = Scene(background: .pureRed.opacity(0.3)) { scene in
            for index in 0..<300 {
                scene.stroke(.circle(9), Pen(), .at(Double(index) / 3, 50), .color(.pureBlue.opacity(0.2)))
            }
        }
        #expect(try scene.picture(threads: threads, limits: WorkLimits(bytes: 200_000)) == scene.picture())
    }

    @Test(arguments: 0..<20) func boundsHoldAllInk(seed: UInt64) throws {
        var scenes = RandomScenes(random: SeededGenerator(seed: seed))
        var scene = scenes.scene(nodes: 1)
        scene.background = .clear
        let (picture, bounds) = (try scene.picture(), scene.bounds(of: 0).expanded(x: 1.5, y: 1.5))
        let outside = (0..<101 * 101).filter { !bounds.contains(Point(Double($0 % 101) + 0.5, Double($0 / 101) + 0.5)) }
        #expect(outside.allSatisfy { picture.bytes[4 * $0 + 3] <= 1 })
    }
}
