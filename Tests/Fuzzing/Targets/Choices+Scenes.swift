/// Writes valid scenes: they may pass a limit, but have no other error.
extension Choices {
    mutating func scene() -> String {
        "scene(48, 40, background: \(color()))\n" + several(4, separator: "\n") { $0.graphic(depth: 0) }
    }

    mutating func point() -> String { "(\(number()), \(number()))" }

    mutating func color() -> String { pick(["clear", "red", "#00F8", "white", "hsb(t, 1, 1, 0.3)"]) }

    private mutating func angle() -> String { "\(number(500))deg" }
    private mutating func anchor() -> String { pick([".center", ".topLeft", ".right", ".bottom", "(2, -1)"]) }
    private mutating func points() -> String { "[\(several(6) { $0.point() })]" }

    private mutating func paint() -> String {
        let colors = "[\(several(3) { $0.color() })]"
        let space = "space: \(pick([".oklab", ".srgb"]))"
        return switch next(6) {
        case 3: "linearGradient(\(colors), \(anchor()), \(anchor()), \(space))"
        case 4: "radialGradient(\(colors), \(anchor()), \(number()), \(space))"
        case 5: "angularGradient(\(colors), \(anchor()), \(angle()), \(angle()), \(space))"
        default: color()
        }
    }

    private mutating func graphic(depth: Int) -> String {
        var text = depth < 4 && next(3) == 1 ? container(depth: depth + 1) : figure()
        for _ in 0..<next(5) { text += modifier(depth: depth + 1) }
        return text
    }

    private mutating func figure() -> String {
        switch next(16) {
        case 0: "circle()"
        case 1: "ellipse(\(number()), \(number()))"
        case 2: "rectangle(\(number()), corner: \(number(9)), style: \(pick([".circular", ".continuous"])))"
        case 3: "capsule(height: \(number()))"
        case 4: "polygon(\(3 + next(9)), \(number(24)))"
        case 5: "star(\(next(9)), \(number(2)), recenter: true)"
        case 6: "wedge(\(angle()), \(angle()), inner: \(number(1)))"
        case 7: "arc(\(angle()), \(angle()), \(number(24)))"
        case 8: "polyline(\(points()))"
        case 9: "polygon(\(points()))"
        case 10: "spline(\(points()), closed: \(next(2) == 0))"
        case 11:
            "path { b in moveTo(b.center); curveTo(\(point()), \(point()), \(point())); close(); "
                + "arcAround(\(point()), \(number()), \(angle()), \(angle())); quadTo(\(point()), (t, t)) }"
        case 12: words()
        case 13:
            "connector(box(\(point()).x, \(number()), 9, 9), \(point()), \(pick([".straight", ".curved", ".elbow"])), \(number(4)))"
        case 14: "pixels(\(pick(["", "3", "20, 20, smooth: false", "rows: 5"]))) { x, y in \(shade()) }"
        default: "spacer()"
        }
    }

    private mutating func shade() -> String {
        pick([
            color(), "hsb(x / 9 + t, noise(x, y), sin(y * \(number())))",
            "x > \(number()) ? red.mix(\(color()), by: y / 40) : clear",
            "rgb(random(), x % 2, 0)", "var n = 0; while n < 9 && n * x < y { n += 1 }; [red, blue][n % 2]",
        ])
    }

    private mutating func filter() -> String {
        pick([
            ".hueRotation(\(angle()))", ".saturation(\(number(3)))", ".brightness(\(number(1)))",
            ".contrast(\(number(3)))", ".grayscale()",
            ".invert(\(number(1)))", ".alphaThreshold(\(number(1)))", ".compositingGroup()",
            ".colorMatrix((0..<20).map { sin($0 + \(number())) })",
        ])
    }

    private mutating func words() -> String {
        let strings = [#""""#, #""Ag <&>""#, #""a\nb""#, #""fi\u{AD}x\t y ""#, #""لا 12 e\u{301}""#]
        let spans = several(2) {
            "span(\($0.pick(strings)), \($0.paint()), \($0.number()), underline: true), \($0.pick(strings))"
        }
        let settings = [
            "tracking: \(number(4))", "lineHeight: \(number(2))", "width: \(number())", "height: \(number())",
            "lines: 2",
            "minSize: \(number(9))",
        ].filter { _ in next(3) == 0 }
        let text =
            "text(\(next(2) == 0 ? pick(strings) : "[\(spans)]"), \((["size: \(number())"] + settings).joined(separator: ", ")))"
        let pieces = pick(["", ".letters { $0.rotate($1 * 9deg) }", ".lines { $0.words { $1 == 1 ? nil : $0 } }"])
        return text + pieces + (next(4) == 0 ? ".onPath(spline(\(points())), \(number(1)))" : "")
    }

    private mutating func container(depth: Int) -> String {
        func children() -> String { "{ \(several(3, separator: "; ") { $0.graphic(depth: depth) }) }" }
        return switch next(7) {
        case 0: "zstack(\(anchor())) \(children())"
        case 1: "hstack(\(number(9)), \(pick([".top", ".baseline"]))) \(children())"
        case 2: "vstack(\(number(9))) \(children())"
        case 3: "grid(\(1 + next(4))) \(children())"
        case 4: "ring(\(next(4)), \(number(20)), sweep: \(angle()), orient: true) \(children())"
        case 5: "morph(\(graphic(depth: depth)), \(graphic(depth: depth)), \(number(1.2)))"
        default:
            "transition(\(side(depth: depth)), \(side(depth: depth)), \(pick(["0.3", "t", "1.4", "-0.2", "0.999"])))"
        }
    }

    private mutating func side(depth: Int) -> String {
        "zstack { \(graphic(depth: depth)).matched(\(depth))\(modifier(depth: depth)); \(figure()) }"
    }

    private mutating func modifier(depth: Int) -> String {
        switch next(depth < 4 ? 30 : 21) {
        case 0, 1: ".fill(\(paint()), \(pick([".nonZero", ".evenOdd"])))"
        case 2, 3:
            ".stroke(\(paint()), \(number(9)), \(pick([".butt", ".round", ".square"])), \(pick([".miter", ".round", ".bevel"])), "
                + "dash: [\(next(2) == 0 ? "" : several(3) { $0.number(9) })], dashPhase: \(number()), align: \(pick([".center", ".inside", ".outside"])))"
        case 4: ".trim(\(number(1)), \(number(1.5)))"
        case 5: ".inset(\(number(6)))"
        case 6: ".frame(\(number()), \(number()), \(anchor()))"
        case 7: ".padding(\(number(9)))"
        case 8: ".position(\(point()))"
        case 9: ".offset(\(number(9)), t)"
        case 10: ".rotate(\(angle()), \(anchor()))"
        case 11: ".scale(x: \(number(3)), y: \(number(3)))"
        case 12: ".transform(\((0..<6).map { _ in number(2) }.joined(separator: ", ")))"
        case 13: ".opacity(\(number(1)))"
        case 14: ".blur(\(number(6)))"
        case 15: ".shadow(\(color()), \(number(6)), \(number(9)), \(number(9)))"
        case 16:
            ".blend(\(pick([".multiply", ".screen", ".colorBurn", ".softLight", ".hue", ".luminosity", ".plusLighter", ".destinationOut"])))"
        case 17: pick([".id(\"a\")", ".label(\"<b>\")", ".clip()", ".tight()", ".arrow(true)"])
        case 18: filter()
        case 19:
            ".rotate3D(\(angle()), axis: \(pick([".x", ".y", "[1, 2, 3]"])), anchor: \(anchor()), perspective: \(pick(["0", "1", "9"])))"
        case 20: ".backdropBlur(\(number(6)))"
        case 21: ".background(\(graphic(depth: depth)))"
        case 22: ".overlay(\(graphic(depth: depth)))"
        case 23: ".clip(\(graphic(depth: depth)))"
        case 24: ".mask(\(graphic(depth: depth)))"
        case 25: ".\(pick(["union", "intersection", "subtracting", "symmetricDifference"]))(\(graphic(depth: depth)))"
        case 26: ".outline(\(number(9)), \(pick([".butt", ".round"])), dash: [\(next(2) == 0 ? "" : number(9))])"
        case 27: ".overlay { own, ids in reader { \(graphic(depth: depth)) }.position((ids[\"a\"] ?? own).center) }"
        case 28: ".backdropBlur(\(number(6)), \(graphic(depth: depth)))"
        default: ".along(\(graphic(depth: depth)), \(number(1)), orient: true)"
        }
    }
}
