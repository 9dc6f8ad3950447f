import Foundation
import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

@Suite struct PaintTests {
    static let geometries: [Gradient.Geometry] = [
        .linear(from: Point(-30, -10), to: Point(40, 25)), .radial(center: Point(5, -8), radius: 45),
        .angular(center: Point(3, 4), from: 0.5, to: 4), .angular(center: Point(3, 4), from: 1, to: -2),
    ]

    private func location(of point: Point, in geometry: Gradient.Geometry) -> Double {
        switch geometry {
        case .linear(let from, let to): return (point - from).dot(to - from) / (to - from).dot(to - from)
        case .radial(let center, let radius, _): return (point - center).length / radius
        case .angular(let center, let from, let to):
            // Within half a turn of the sweep's middle, so that the nearer end wins.
            let middle = (from + to) / 2
            return 0.5 + remainder(atan2(point.y - center.y, point.x - center.x) - middle, 2 * .pi) / (to - from)
        }
    }

    @Test(arguments: [false, true]) func squeezingOneAxisOfAnImageKeepsTheOtherSharp(isTurned: Bool) throws {
        let squeeze = isTurned ? Transform(0, 0.05, 1, 0, 0, 0) : .scale(0.05, 1)
        let picture = try draw { $0.image(side: 128, squeeze) { _, y in y % 2 * 255 } }
        #expect((10..<14).map { (isTurned ? picture[$0, 2] : picture[2, $0])[0] } == [0, 255, 0, 255])
    }

    @Test(arguments: geometries, ColorSpace.allCases) func gradientsFollowTheirStops(
        geometry: Gradient.Geometry, space: ColorSpace
    ) throws {
        for colors in [[Color.pureRed, .pureBlue], [.black, Color(rgba: 0x00FF_0080), .white, .pureRed]] {
            let transform = Transform.at(50, 50) * .rotation(0.3) * .scale(1.2, 0.9)
            let scene = Scene(background: .white) {
                $0.fill(.box(300, 300), transform, $0.gradient(geometry, colors, space: space))
            }
            let (picture, inverse) = (try scene.picture(), try #require(transform.inverse))
            var worst = 0.0
            for index in stride(from: 0, to: 10_000, by: 37) {
                let (x, y) = (index % 100, index / 100)
                let place = location(of: inverse.apply(Point(Double(x) + 0.5, Double(y) + 0.5)), in: geometry)
                let color = Color(at: place, in: scene.stops[...], space: space)
                let levels = [color.red, color.green, color.blue].map { (part: Double) in
                    255 - 255 * color.alpha * (1 - part)
                }
                worst = max(worst, distance(picture[x, y], levels))
            }
            #expect(worst < (space == .srgb ? 2.5 : 6))
        }
    }

    @Test(arguments: ColorSpace.allCases) func aFadeKeepsItsColour(space: ColorSpace) throws {
        let across = Gradient.Geometry.linear(from: Point(-50, 0), to: Point(50, 0))
        let picture = try draw {
            $0.fill(.box(100, 100), .at(50, 50), $0.gradient(across, [.pureRed, .clear], space: space))
        }
        for x in 0..<99 { #expect(distance(picture[x, 5], [255, 0, 0, 255 - 2.55 * (Double(x) + 0.5)]) < 1.5) }
    }

    @Test func stopsAtOnePlaceMakeASharpEdge() throws {
        let across = Gradient.Geometry.linear(from: Point(-50, 0), to: Point(50, 0))
        let picture = try draw {
            $0.fill(.box(100, 100), .at(50, 50), $0.gradient(across, [.pureRed, .pureBlue], at: [0.3, 0.3]))
        }
        #expect(picture[29, 5] == [255, 0, 0, 255] && picture[30, 5] == [0, 0, 255, 255])
    }

    @Test(arguments: [
        Gradient.Geometry.linear(from: .zero, to: .zero), .radial(center: .zero, radius: 0),
        .angular(center: .zero, from: 1, to: 1),
    ])
    func aGradientOfNoExtentIsItsLastColour(geometry: Gradient.Geometry) throws {
        #expect(
            try draw {
                $0.stroke(.circle(30), Pen(width: 6), .at(50, 50), $0.gradient(geometry, [.pureRed, .pureBlue]))
            }[
                20, 50] == [0, 0, 255, 255])
    }

    @Test func anImageAtItsOwnSizeIsCopied() throws {
        let picture = try draw { $0.image(side: 16, .at(3, 5)) { $0 + 16 * $1 } }
        #expect(picture.area == 256)
        #expect((0..<256).allSatisfy { picture[3 + $0 % 16, 5 + $0 / 16][0] == $0 })
    }

    @Test func anEnlargedImageIsSmooth() throws {
        let picture = try draw { $0.image(side: 2, .scale(50, 50)) { x, _ in 200 * x } }
        for x in 0..<100 { #expect(abs(Double(picture[x, 40][0]) - min(max(4 * (Double(x) - 24.5), 0), 200)) <= 1) }
    }

    @Test(arguments: [Point(0.5, 0.5), Point(0.3, 0.3), Point(0.07, 0.07), Point(1, 0.11)])
    func reducedStripesTurnGrey(scale: Point) throws {
        let picture = try draw { $0.image(side: 64, .scale(scale.x, scale.y)) { _, y in y % 2 * 254 } }
        for y in 0..<4 { #expect(abs(Int(picture[1, y][0]) - 127) <= 12) }
    }

    @Test func aTurnedCropHasSmoothEdges() throws {
        let crop = Rect(origin: Point(4, 4), size: Size(8, 6))
        let picture = try draw {
            $0.image(side: 16, .at(40, 10) * .rotation(0.5) * .scale(4, 4), crop: crop, opacity: 0.5) { _, _ in 255 }
        }
        #expect(abs(picture.area - 8 * 6 * 16 * 128 / 255) < 1)
    }
}
