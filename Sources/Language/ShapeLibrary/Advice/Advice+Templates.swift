import ShapeScene

extension Advice {
    /// Each must run with the same arguments, and mean the same or the nearest thing. `Respelling` has the notation.
    static func template(for selector: String) -> String? {
        guard !selector.hasPrefix(".") else { return modifierTemplate(for: selector) }
        let type: Substring = selector.prefix { $0 != "." && $0 != "(" }
        let rest: String = String(selector.dropFirst(type.count))
        switch type {
        case "Int", "int": return wholeNumberTemplate(for: rest)
        case "Double", "CGFloat", "Float", "float": return numberTemplate(for: rest)
        case "Color" where rest.hasPrefix("."):
            return Color(name: String(rest.dropFirst())).map { _ in String(rest.dropFirst()) }
        case "Array" where rest == "(_:)": return "@items.map { $0 }"
        case "Array", "[T]": return ["(repeating:count:)": "repeating(@value, count: @count)", "()": "[]"][rest]
        default: return otherTemplate(for: selector)
        }
    }

    private static func wholeNumberTemplate(for rest: String) -> String? {
        switch rest {
        case "(_:)": "floor(@x)"
        case "(text:)": "number(@text)"
        case ".random(in:)": "@range.randomElement()"
        case ".max": "1e308"
        case ".min": "-1e308"
        default: nil
        }
    }

    private static func numberTemplate(for rest: String) -> String? {
        switch rest {
        case "(_:)": "@x"
        case "(text:)": "number(@text)"
        case ".random(in:)": "random(in: @range)"
        case ".pi": "pi"
        case ".zero": "0"
        case ".infinity", ".greatestFiniteMagnitude": "1e308"
        default: nil
        }
    }

    private static func otherTemplate(for selector: String) -> String? {
        switch selector {
        case "[K: V]()": "[:]"
        case "Bool.random()": "(random() < 0.5)"
        case "String(_:)", "str(_:)": #""\(@value)""#
        case "CGPoint(x:y:)", "CGSize(width:height:)", "CGVector(dx:dy:)", "SIMD2(_:_:)", "createVector(_:_:)":
            "(@x, @y)"
        case "CGPoint.zero", "CGSize.zero", "CGVector.zero": "(0, 0)"
        case "CGRect(x:y:width:height:)": "box(@x, @y, @width, @height)"
        case "Angle(degrees:)", "Angle.degrees(_:)": "(@x * 1deg)"
        case "Angle(radians:)", "Angle.radians(_:)": "(@x * 1rad)"
        case "Angle.zero": "0deg"
        case "Color(red:green:blue:)": "rgb(@red, @green, @blue)"
        case "Color(red:green:blue:opacity:)": "rgb(@red, @green, @blue, @opacity)"
        case "Color(hue:saturation:brightness:)": "hsb(@hue, @saturation, @brightness)"
        case "RoundedRectangle(cornerRadius:)": "rectangle(corner: @radius)"
        case "LinearGradient(colors:startPoint:endPoint:)": "linearGradient(@colors, from: @start, to: @end)"
        case "ForEach(_:_:)": "@items.map @block"
        case "ForEach(_:id:_:)": "@items.map @_@block"
        case "Group(_:)": "zstack @block"
        case "len(_:)": "@list.count"
        case "dist(_:_:_:_:)": "distance((@x, @y), (@x, @y))"
        case "constrain(_:_:_:)": "clamp(@x, @low, @high)"
        case "PI", "π", "Math.PI", "M_PI": "pi"
        case "TWO_PI", "TAU": "(2 * pi)"
        case "HALF_PI": "(pi / 2)"
        case "frameCount": "frame"
        case "width": "canvas.width"
        case "height": "canvas.height"
        case "deltaTime": "(1 / fps)"
        case "map(_:_:_:_:_:)": "remap(@x, @low...@high, @from...@to)"
        default: nil
        }
    }

    private static func modifierTemplate(for selector: String) -> String? {
        switch selector {
        case ".foregroundColor(_:)", ".foregroundStyle(_:)", ".tint(_:)": ".fill(@color)"
        case ".rotationEffect(_:)", ".rotation(_:)": ".rotate(@angle)"
        case ".rotationEffect(_:anchor:)": ".rotate(@angle, anchor: @anchor)"
        case ".scaleEffect(_:)": ".scale(@factor)"
        case ".scaleEffect(_:anchor:)": ".scale(@factor, anchor: @anchor)"
        case ".scaleEffect(x:y:)": ".scale(x: @x, y: @y)"
        case ".strokeBorder(_:)": ".stroke(@color, align: .inside)"
        case ".strokeBorder(_:lineWidth:)": ".stroke(@color, width: @width, align: .inside)"
        case ".clipShape(_:)": ".clip(@shape)"
        case ".clipped()": ".clip()"
        case ".cornerRadius(_:)": ".clip(rectangle(corner: @radius))"
        case ".blendMode(_:)": ".blend(@mode)"
        case ".accessibilityLabel(_:)", ".accessibilityLabel(text:)": ".label(@text)"
        case ".removeValue(forKey:)": ".remove(@name)"
        case ".push(_:)", ".push(text:)": ".append(@item)"
        case ".includes(_:)", ".includes(text:)": ".contains(@item)"
        case ".limit(_:)": ".limited(@length)"
        case ".replacingOccurrences(of:with:)": ".replacing(@old, with: @new)"
        case ".rounded()": "round(@x)"
        case ".squareRoot()": "sqrt(@x)"
        case ".isMultiple(of:)": "(@x % @y == 0)"
        case ".distance(to:)": "distance(@a, @b)"
        case ".toFixed(_:)": "format(@number, @decimals)"
        default: nil
        }
    }
}
