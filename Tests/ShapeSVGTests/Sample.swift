import ShapeGeometry
import ShapeScene

/// A small scene for each feature.
enum Sample: CaseIterable {
    case primitives, paths, sharedPaths, joins, dots, trims, dashes, dashedCorner, farAway, extremeScales
    case linear, flatLine, fading, radial, farGradients, angular, angularFading, angularRing, angularEdges
    case opacity, blend, isolation, blur, shadow, clip, clipUnion, mask, dissolve, dissolveApart
    case text, strokedText, gradientText, images

    func scene() throws -> Scene { try Scene(build) }

    private func build(_ s: inout Scene) throws {
        let all = Outline.rectangle(Size(100, 100), corner: 0)
        let ring = Outline.ellipse(Size(70, 70))
        switch self {
        case .primitives:
            s.background = yellow.opacity(0.5)
            s.fill(.ellipse(Size(30, 30)), .color(.black), at(20, 20) * .rotation(1))
            s.fill(.ellipse(Size(40, 20)), .color(red), at(70, 25) * .rotation(0.5) * .scale(1.2, 1.2))
            s.fill(.rectangle(Size(30, 20), corner: 10), .color(red), at(25, 70), opacity: 0.5)
            s.stroke(.rectangle(Size(30, 20), corner: 10), Pen(width: 6), .color(blue.opacity(0.5)), at(25, 70))
            s.stroke(
                .rectangle(Size(20, 20), corner: 0), Pen(width: 4), .color(blue), Transform(-1, 0.3, 0.5, 1, 70, 70))
        case .paths:
            s.fill(try s.path("M0-45 26 36-43-14 43-14-26 36Z"), rule: .evenOdd)
            s.stroke(
                try s.path("M-40 40Q0-40 40 40C0 0 0 0-40 0 0 20 20 20 20-30"), Pen(width: 5), .color(blue.opacity(0.5))
            )
        case .sharedPaths:
            let shape = try s.path("M0 0C9-9 20 0 9 9S0 20-9 9-9-9 0 0Z")
            for index in 0..<5 { s.fill(shape, .color(red), at(50, 50) * .rotation(Double(index)) * at(30, 0)) }
        case .joins:
            for (index, join) in LineJoin.allCases.enumerated() {
                let pen = Pen(width: 6, cap: LineCap.allCases[index], join: join)
                s.stroke(try s.path("M0 0 50 8 0 16"), pen, .color(blue), at(15, 10 + 30 * Double(index)))
            }
        case .dots:
            for (index, cap) in LineCap.allCases.enumerated() {
                let pen = Pen(width: 10, cap: cap)
                s.stroke(try s.path("M0 0 0 0"), pen, .color(red), at(20 + 30 * Double(index), 20))
                s.stroke(.rectangle(Size(0, 20), corner: 0), pen, .color(red), at(20 + 30 * Double(index), 45))
                s.stroke(try s.path("M0 0 70 4"), pen, .color(blue), at(10, 55 + 15 * Double(index)), dash: [0, 15])
            }
        case .trims:
            s.stroke(ring, Pen(width: 6), trim: Trim(from: 0.8, to: 1.2))
            s.stroke(ring, Pen(width: 10, cap: .round), trim: Trim(from: 0.5, to: 0.5))
            s.stroke(.rectangle(Size(20, 50), corner: 0), Pen(width: 3), trim: Trim(from: 0, to: 0.25))
        case .dashes:
            s.stroke(ring, Pen(width: 4), dash: [9, 5, 2, 5], phase: -1)
            s.stroke(.rectangle(Size(40, 30), corner: 8), Pen(width: 3), dash: [12, 7], phase: 1e9)
        case .dashedCorner: s.stroke(.rectangle(Size(60, 60), corner: 0), Pen(width: 10), dash: [40, 20], phase: 20)
        case .farAway:
            s.fill(try s.path("M0 30 100 30 50-1.6e8Z"), .color(red), .identity)
            s.stroke(try s.path("M0 50 1e8 50"), Pen(width: 2), .color(blue), .identity, dash: [4, 4])
            s.fill(.ellipse(Size(2e9, 2e9)), .color(yellow), at(50, 1e9 + 70))
        case .extremeScales:
            s.fill(.ellipse(Size(4e-20, 4e-20)), .color(red), at(25, 25) * .scale(1e21, 1e21))
            s.fill(.ellipse(Size(4e50, 4e50)), .color(red), at(75, 25) * .scale(1e-49, 1e-49))
            s.stroke(try s.path("M0 0 .02.01 .04 0"), Pen(width: 0.003), .color(blue), at(10, 60) * .scale(2000, 2000))
        case .linear:
            let skewed = Transform(80, 10, 0, 40, -40, -20)
            s.fill(
                all,
                s.gradient(
                    .linear(from: .zero, to: Point(1, 1)), [blue, yellow, red, .black], at: [0, 0.6, 0.8, 1], skewed))
        case .flatLine:
            let paint = s.gradient(.linear(from: Point(10, 50), to: Point(90, 50)), [red, blue])
            s.stroke(try s.path("M10 50H90"), Pen(width: 6), paint, .identity)
        case .fading:
            s.fill(
                all,
                s.gradient(.linear(from: Point(0, -50), to: Point(0, 50)), [red, .clear, blue.opacity(0.2), yellow]))
        case .radial:
            s.fill(
                all, s.gradient(.radial(center: Point(0.1, 0), radius: 1), [yellow, blue, .clear], .scale(60, 30)),
                opacity: 0.8)
            s.fill(.ellipse(Size(9, 9)), s.gradient(.radial(center: .zero, radius: 0), [blue, red]))
        case .farGradients:
            let strip = Outline.rectangle(Size(100, 30), corner: 0)
            s.fill(strip, s.gradient(.linear(from: Point(-1e9, 0), to: Point(1e9, 0)), [red, blue]), at(50, 15))
            s.fill(strip, s.gradient(.radial(center: Point(1e8, 0), radius: 2e8), [red, yellow]))
            s.fill(strip, s.gradient(.radial(center: .zero, radius: 1e12), [blue, red]), at(50, 85))
        case .angular:
            s.fill(all, s.gradient(.angular(center: .zero, from: 0.3, to: 0.3 + 2 * .pi), [red, yellow, blue]))
        case .angularFading:
            s.fill(all, s.gradient(.angular(center: Point(9, 0), from: 1, to: -4), [red, .clear, blue]), opacity: 0.9)
        case .angularRing:
            let paint = s.gradient(.angular(center: .zero, from: 0, to: 4.7), [red.opacity(0.5), blue.opacity(0.5)])
            s.stroke(
                ring, Pen(width: 14, cap: .round), paint, at(50, 50) * .rotation(-.pi / 2),
                trim: Trim(from: 0, to: 0.75))
        case .angularEdges:
            s.fill(
                ring,
                s.gradient(
                    .angular(center: .zero, from: 0, to: 2 * .pi), [red, red, blue, blue], at: [0, 0.25, 0.25, 1]))
        case .opacity:
            s.group(.opacity(0.5)) {
                $0.disc(red, 40)
                $0.disc(blue, 60)
            }
        case .blend:
            s.fill(all, .color(Color(rgba: 0xC080_40E0)))
            for (index, mode) in BlendMode.allCases.prefix(16).enumerated() {
                let place = at(Double(index % 4) * 25 + 12, Double(index / 4) * 25 + 12)
                s.group(.blend(mode)) {
                    $0.fill(.rectangle(Size(20, 20), corner: 0), .color(Color(rgba: 0x3090_D0F0)), place)
                }
            }
        case .isolation:
            s.background = yellow
            s.strings = ["a"]
            s.group(.opacity(1)) { $0.group(.blend(.multiply)) { $0.disc(blue, 25, 25) } }
            s.group(.id(0)) { $0.group(.blend(.multiply)) { $0.disc(blue, 75, 25) } }
            s.pair(.clip, { $0.disc(.black, 50, 75) }, { $0.group(.blend(.multiply)) { $0.disc(blue, 60, 75) } })
        case .blur:
            s.group(.blur(sigma: Point(4, 4))) { $0.disc(red, 35, 35) }
            s.group(.blur(sigma: Point(1.5, 0))) { $0.disc(blue, 65, 65) }
        case .shadow:
            s.group(.shadow(blue.opacity(0.6), sigma: Point(3, 3), offset: Point(20, 14))) {
                $0.disc(red.opacity(0.7), 35, 35)
            }
            s.group(.shadow(.black, sigma: .zero, offset: Point(-3, 2))) { $0.disc(yellow, 30, 74) }
        case .clip: s.pair(.clip, { $0.disc(.black, 40) }, { $0.disc(blue, 60) })
        case .clipUnion:
            s.pair(
                .clip,
                {
                    $0.disc(.black, 40)
                    $0.fill(ring, .color(.black), at(65, 50) * .scale(-0.5, 1))
                }, { $0.fill(all) })
        case .mask:
            let fade = s.gradient(.linear(from: Point(-35, 0), to: Point(35, 0)), [blue, .clear])
            s.pair(.mask, { $0.fill(ring, fade) }, { $0.fill(all) })
        case .dissolve: s.pair(.dissolve(progress: 0.7), { $0.disc(red, 40) }, { $0.disc(blue.opacity(0.9), 60) })
        case .dissolveApart: s.pair(.dissolve(progress: 0.3), { $0.disc(red, 25) }, { $0.disc(blue, 75) })
        case .text: s.fill(try s.word(), .color(blue.opacity(0.5)), at(50, 50) * .rotation(0.2))
        case .strokedText: s.stroke(try s.word(), Pen(width: 2), dash: [9, 3])
        case .gradientText:
            s.fill(try s.word(), s.gradient(.linear(from: Point(-40, 0), to: Point(40, 0)), [red, blue]))
        case .images:
            try s.image(crop: Rect(size: Size(32, 32)), at(5, 5))
            try s.image(
                crop: Rect(minX: 4, minY: 8, maxX: 28, maxY: 24), at(40, 20) * .rotation(0.3) * .scale(2, 2),
                opacity: 0.8)
        }
    }
}
