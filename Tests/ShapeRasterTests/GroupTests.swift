import Foundation
import ShapeGeometry
import ShapeScene
import ShapeSystem
import TestSupport
import Testing

@Suite struct GroupTests {
    @Test func opacityFadesContentAsOne() throws {
        let picture = try draw {
            $0.group(.opacity(0.5)) {
                $0.fill(.circle(20), .at(40, 50))
                $0.fill(.circle(20), .at(60, 50))
            }
        }
        #expect(picture[50, 50][3] == 128 && picture[25, 50][3] == 128)
    }

    @Test(arguments: [
        GroupNode.Effect.plain, .opacity(1), .blur(sigma: .zero), .shadow(.clear, sigma: .zero, offset: .zero),
    ])
    func effectsIsolateBlending(effect: GroupNode.Effect) throws {
        let picture = try draw(background: .pureBlue) {
            $0.group(effect) { $0.group(.blend(.multiply)) { $0.fill(.box(20, 20), .at(50, 50), .color(.pureRed)) } }
        }
        #expect(picture[50, 50] == (effect == .plain ? [0, 0, 0, 255] : [255, 0, 0, 255]))
    }

    @Test func aClipKeepsWhatLiesInside() throws {
        let picture = try draw {
            $0.group(.clip, first: { $0.fill(.circle(30)) }, second: { $0.fill(.box(100, 100), .at(100, 50)) })
        }
        #expect(abs(picture.area - .pi * 450) < 1)
    }

    @Test func aMaskMultipliesByItsAlpha() throws {
        let picture = try draw {
            $0.group(
                .mask, first: { $0.fill(.box(20, 90), .at(50, 50), .color(.pureBlue.opacity(0.4))) },
                second: { $0.fill(.box(90, 10), .at(50, 50), .color(.pureRed)) })
        }
        #expect(picture[50, 50] == [255, 0, 0, 102] && picture.area == 80)
    }

    @Test(arguments: [0, 0.2, 0.6, 1]) func aDissolveKeepsAnOpaquePairOpaque(progress: Double) throws {
        let picture = try draw {
            $0.group(
                .dissolve(progress: progress), first: { $0.fill(.box(40, 40), .at(40, 40), .color(.pureRed)) },
                second: { $0.fill(.box(40, 40), .at(60, 60), .color(.pureBlue)) })
        }
        #expect(distance(picture[50, 50], [255 * (1 - progress), 0, 255 * progress, 255]) < 0.6)
        #expect(abs(Double(picture[75, 75][3]) - 255 * progress) < 0.6)
    }

    /// The levels of a blurred square, from the error function.
    private func worstError(of picture: Picture, center: Point, side: Double, sigma: Point) -> Double {
        func share(_ pixel: Int, _ center: Double, _ sigma: Double) -> Double {
            let (place, unit) = (Double(pixel) + 0.5 - center, sigma * 2.0.squareRoot())
            return (erf((place + side / 2) / unit) - erf((place - side / 2) / unit)) / 2
        }
        return stride(from: 0, to: 10_000, by: 7).reduce(0) { (worst: Double, index: Int) in
            let expected = 255 * share(index % 100, center.x, sigma.x) * share(index / 100, center.y, sigma.y)
            return max(worst, abs(Double(picture.bytes[4 * index + 3]) - expected))
        }
    }

    @Test(arguments: [1.5, 3.9, 4, 7, 20, 33, 150, 1e4, 1e9]) func aBlurIsGaussian(sigma: Double) throws {
        let (side, sigmas) = (max(2 * sigma.rounded(), 40), Point(sigma, sigma * 1.5))
        let scene = Scene { $0.group(.blur(sigma: sigmas)) { $0.fill(.box(side, side), .at(10, 45)) } }
        let picture = try scene.picture(limits: WorkLimits(steps: 100_000))
        #expect(worstError(of: picture, center: Point(10, 45), side: side, sigma: sigmas) < 3.5)
    }

    @Test(arguments: [2.0, 9, 60, 400], [200.0, 1e6]) func contentOffTheCanvasCastsAShadow(sigma: Double, away: Double)
        throws
    {
        let (side, offset) = (max(2 * sigma, 30), Point(-away - 2 * sigma, 7))
        let picture = try draw {
            $0.group(.shadow(.pureRed, sigma: Point(sigma, sigma), offset: offset)) {
                $0.fill(.box(side, side), .at(50 - offset.x, 40))
            }
        }
        #expect(worstError(of: picture, center: Point(50, 47), side: side, sigma: Point(sigma, sigma)) < 3.5)
        #expect(picture[50, 47].prefix(3) == [255, 0, 0])
    }

    @Test func aShadowLiesBehindItsContent() throws {
        let picture = try draw {
            $0.group(.shadow(.pureBlue.opacity(0.4), sigma: .zero, offset: Point(10, 10))) {
                $0.fill(.box(20, 20), .at(50, 50), .color(.pureRed))
            }
        }
        #expect(picture[55, 55] == [255, 0, 0, 255] && picture[69, 69] == [0, 0, 255, 102] && picture.area == 520)
    }

    @Test func nestedBlursAddTheirVariances() throws {
        let picture = try draw {
            $0.group(.blur(sigma: Point(3, 3))) {
                $0.group(.blur(sigma: Point(4, 4))) { $0.fill(.box(40, 40), .at(0, 50)) }
            }
        }
        #expect(worstError(of: picture, center: Point(0, 50), side: 40, sigma: Point(5, 5)) < 3.5)
    }

    @Test(arguments: [GroupNode.Effect.opacity(1), .shadow(.black, sigma: .zero, offset: .zero)])
    func groupsNestDeeply(effect: GroupNode.Effect) throws {
        let scene = Scene { scene in
            let groups = (0..<4000).map { _ in scene.beginGroup(effect) }
            scene.fill(.box(4, 4))
            for group in groups { scene.endGroup(group) }
        }
        #expect(try Threads.withDeepStack { () throws(LimitError) in try scene.picture() }.area == 16)
    }
}
