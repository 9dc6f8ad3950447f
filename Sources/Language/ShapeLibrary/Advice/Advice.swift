import ShapeInterpreter

/// What to write instead of names from SwiftUI, JavaScript, Python and other drawing tools.
enum Advice: Advisor {
    static func hint(for name: String) -> String? {
        replacement(for: name).map { "write \($0)" } ?? explanation(for: name)
    }

    static func advice(forProperty name: String, of kind: Value.Kind) -> (hint: String, replacement: String?)? {
        switch (name, kind) {
        case ("length", .list), ("length", .string), ("length", .range), ("size", .list): ("write .count", "count")
        case ("width", .point): ("a size is a point: write .x", "x")
        case ("height", .point): ("a size is a point: write .y", "y")
        case ("dx", .point): ("write .x", "x")
        case ("dy", .point): ("write .y", "y")
        case ("magnitude", .point), ("mag", .point): ("write .length", "length")
        case ("origin", .box): ("write .minX and .minY", nil)
        case ("degrees", .angle): ("write angle / 1deg", nil)
        case ("radians", .angle): ("write angle / 1rad", nil)
        case ("offset", .list), ("element", .list): ("a pair is a list: take it apart with { i, item in … }", nil)
        case ("width", .graphic), ("height", .graphic), ("size", .graphic), ("center", .graphic):
            ("measure(graphic) gives the box that it would get, and bounds(graphic) the box of its ink", nil)
        case ("length", .graphic): ("write pathLength(shape)", nil)
        default: nil
        }
    }

    private static func replacement(for name: String) -> String? {
        switch name {
        case ".translate", ".shift", "translate": ".offset(x, y)"
        case ".move": ".offset(x, y) for a graphic, or moveTo(x, y) alone in a path"
        case "help", "exit", "quit": ":\(name == "help" ? "help" : "quit") in the REPL"
        case ".rotationEffect", ".rotation": ".rotate(45deg)"
        case ".scaleEffect", ".scaled": ".scale(factor)"
        case ".foregroundColor", ".foregroundStyle", ".color", ".tint": ".fill(color)"
        case ".strokeBorder": ".stroke(color, width: 2, align: .inside)"
        case ".border": ".overlay(rectangle().stroke(color, align: .inside))"
        case ".clipShape", ".clipped": ".clip(shape)"
        case ".cornerRadius": ".clip(rectangle(corner: 8))"
        case ".difference", ".subtract": ".subtracting(other)"
        case ".intersect": ".intersection(other)"
        case ".strokedPath": ".outline(width: 2)"
        case "GeometryReader": "reader { box in … }"
        case ".rotation3DEffect", ".rotate3d": ".rotate3D(45deg, axis: .y)"
        case ".colorInvert": ".invert()"
        case ".hueRotate": ".hueRotation(90deg)"
        case ".saturate": ".saturation(amount)"
        case ".greyscale": ".grayscale()"
        case ".drawingGroup": ".compositingGroup()"
        case ".glassEffect", ".backdropFilter": ".backdropBlur(radius, shape)"
        case ".colorEffect", ".shader", "shader": "pixels { x, y in color }"
        case ".blendMode": ".blend(.multiply)"
        case ".transformEffect": ".transform(a, b, c, d, tx, ty)"
        case ".matchedGeometryEffect": ".matched(id, in: namespace)"
        case ".accessibilityLabel": ".label(text)"
        case ".tracking", ".kerning", ".letterSpacing": "text(string, tracking: 2)"
        case ".lineSpacing", ".lineHeight": "text(string, lineHeight: 1.4)"
        case ".lineLimit": "text(string, width: 200, lines: 2)"
        case ".minimumScaleFactor": "text(string, width: 200, lines: 1, minSize: 12)"
        case ".monospacedDigit": #"text(string, features: ["tnum"])"#
        case ".underline": "text(span(string, underline: true))"
        case ".font", ".bold", ".fontWeight":
            "the size and the weight as arguments, as in text(string, size: 12, weight: .bold)"
        case "len", ".len": "list.count"
        case ".push": "list.append(item)"
        case ".add": "a + b for points, or list.append(item)"
        case ".sort": "list = list.sorted()"
        case ".shuffle": "list = list.shuffled()"
        case ".reverse": "list = list.reversed()"
        case ".negate": "x = -x"
        case ".truncatingRemainder": "x % y, whose result has the sign of y"
        case ".mapValues": "zip(record.keys, record.values) to go through a record"
        case "background": "scene(background: color), or graphic.background(color)"
        case "fill", "stroke", "noFill", "noStroke", "strokeWeight":
            "the paint after each shape: circle().fill(red).stroke(black, width: 2)"
        case ".toggle": "flag = !flag"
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
        case "ForEach": "for item in list { … }"
        case "Array": "a list as [1, 2], repeating(0, count: 5) or (0..<5).map { … }"
        case "Set", "Dictionary": "a record, whose keys may be strings, numbers or points: [:]"
        case "StrokeStyle": ".stroke(color, width: 4, cap: .round, dash: [8, 4])"
        case "range": "0..<n, or stride(from, to, by)"
        case "enumerate": "list.enumerated()"
        case "rect", "square", "Rect": "rectangle(width, height)"
        case "RoundedRectangle", "roundedRectangle": "rectangle(corner: 8)"
        case "triangle": "polygon(3)"
        case "oval": "ellipse(width, height)"
        case "group", "Group", "Canvas": "zstack { … }"
        case "LazyVGrid", "LazyHGrid": "grid(columns) { … }"
        case "CGPoint", "CGSize", "CGVector", "SIMD2", "createVector", "point", "vec2": "a point as (x, y)"
        case "CGFloat", "Double", "Float", "float": "the number alone, and pi for π: all numbers are floating point"
        case "Int", "int": "floor(x) or round(x)"
        case "String", "str": #""\(value)", or format(number, decimals) to round it"#
        case "Angle", "degrees", "radians": "an angle as 90deg, 1.5rad or .degrees(x)"
        case "Color": "a colour as red, #ff8800 or rgb(1, 0.5, 0)"
        case "hsv", "hsl": "hsb(hue, saturation, brightness)"
        case "rgba": "rgb(r, g, b, alpha)"
        case "Math", "math", "np": "the function alone, as in sin(x), and pi for π"
        case "console", "println": "print(…)"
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
        case "State", "setup", "draw", "Timer":
            "a script runs afresh for each frame; keep state from step to step with simulate(start) { state in … }"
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
