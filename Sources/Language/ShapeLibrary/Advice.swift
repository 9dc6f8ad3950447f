/// What to write instead of names from SwiftUI, JavaScript, Python and other drawing tools.
enum Advice {
    /// A member comes with its dot, and a constant that was called comes with `()`.
    static func hint(for name: String) -> String? {
        replacement(for: name).map { "write \($0)" } ?? explanation(for: name)
    }

    private static func replacement(for name: String) -> String? {
        switch name {
        case ".translate", ".shift", "translate": ".offset(x, y)"
        case ".move": ".offset(x, y) for a graphic, or moveTo(x, y) alone in a path"
        case ".degrees", ".radians": "angle / 1deg or angle / 1rad"
        case "help", "exit", "quit": ":\(name == "help" ? "help" : "quit") in the REPL"
        case ".rotationEffect", ".rotated", ".rotation": ".rotate(45deg)"
        case ".scaleEffect", ".scaled": ".scale(factor)"
        case ".foregroundColor", ".foregroundStyle", ".color", ".tint": ".fill(color)"
        case ".strokeBorder": ".stroke(color, width: 2, align: .inside)"
        case ".border": ".overlay(rectangle().stroke(color, align: .inside))"
        case ".clipShape", ".clipped": ".clip(shape)"
        case ".cornerRadius": ".clip(rectangle(corner: 8))"
        case ".blendMode": ".blend(.multiply)"
        case ".transformEffect": ".transform(a, b, c, d, tx, ty)"
        case ".matchedGeometryEffect": ".matched(id, in: namespace)"
        case ".accessibilityLabel": ".label(text)"
        case ".font", ".bold", ".fontWeight": "text(string, size: 17, weight: .bold)"
        case ".length", "len", ".len": "list.count"
        case ".push", ".add": "list.append(item)"
        case ".join": "list.joined(separator: \", \")"
        case ".includes": ".contains(item)"
        case ".indexOf", ".index": ".firstIndex(of: item)"
        case ".toUpperCase", ".upper": ".uppercased()"
        case ".toLowerCase", ".lower": ".lowercased()"
        case ".startsWith", ".startswith": ".hasPrefix(text)"
        case ".endsWith", ".endswith": ".hasSuffix(text)"
        case ".replace", ".replacingOccurrences": ".replacing(old, with: new)"
        case ".toFixed": "format(number, decimals)"
        case ".rounded": "round(x)"
        case ".indices": "0..<list.count"
        case ".forEach", "ForEach": "for item in list { … }"
        case "range": "0..<n, or stride(from, to, by)"
        case "enumerate": "list.enumerated()"
        case "rect", "square", "Rect": "rectangle(width, height)"
        case "RoundedRectangle", "roundedRectangle": "rectangle(corner: 8)"
        case "triangle": "polygon(3)"
        case "oval": "ellipse(width, height)"
        case "group", "Group", "Canvas": "zstack { … }"
        case "LazyVGrid", "LazyHGrid": "grid(columns) { … }"
        case "GeometryReader": "canvas, or a shape's box: path { box in … }"
        case "CGPoint", "CGSize", "point", "vec2": "a point as (x, y)"
        case "CGFloat", "Double", "Float", "float": "the number alone, and pi for π: all numbers are floating point"
        case "Int", "int": "floor(x) or round(x)"
        case "String", "str": #""\(value)""#
        case "Angle", "degrees", "radians": "an angle as 90deg, 1.5rad or x * 1deg"
        case "Color": "a colour as red, #ff8800 or rgb(1, 0.5, 0)"
        case "hsv", "hsl": "hsb(hue, saturation, brightness)"
        case "rgba": "rgb(r, g, b, alpha)"
        case "Math", "math", "np": "the function alone, as in sin(x), and pi for π"
        case "console", "println", "log10": name == "log10" ? "log(x) / log(10)" : "print(…)"
        case "time", "now": "t"
        case "π", "PI": "pi"
        case "rand": "random(low, high)"
        case "mix": "lerp(from, to, progress), or color.mix(other, by: 0.5)"
        case "width", "height": "canvas.\(name), or declare it"
        case "addLine", ".addLine": "lineTo(x, y)"
        case "addArc", ".addArc": "arcAround(center, radius, from, to)"
        case "addCurve", ".addCurve", "bezierCurveTo": "curveTo(end, control1, control2)"
        case "addQuadCurve", ".addQuadCurve", "quadraticCurveTo": "quadTo(end, control)"
        case "closePath", "closeSubpath", ".closeSubpath": "close()"
        case "frame()": "value.frame(width, height); 'frame' alone is the frame's number"
        default: nil
        }
    }

    private static func explanation(for name: String) -> String? {
        switch name {
        case ".animation", "withAnimation", ".onAppear", "TimelineView", "animate":
            "a scene is a function of the time: use t, or tween(from, to) as an argument"
        case ".resizable", ".aspectRatio": "an image fills its box as 'fit:' says"
        case ".zIndex": "graphics are drawn in the order written"
        case "linear", "easeIn", "easeOut", "easeInOut", "smooth", "snappy", "bouncy":
            "a curve is a symbol: tween(0, 1, duration: 2s, curve: .\(name))"
        case "param", "let", "var", "func", "shape", "modifier", "import", "for", "while", "if", "switch":
            "'\(name)' is part of the language, which docs/language.md explains"
        case "self": "'self' exists only inside a 'modifier'"
        default: nil
        }
    }
}
