import ShapeGeometry
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Value {
    /// For messages: the kind, and the value if it is short.
    package var brief: String {
        let name: Substring = kind.noun.drop { $0 != " " }
        switch kind {
        case .number, .angle, .point, .color, .symbol, .range: return "the\(name) \(leafSource)"
        case .string where count <= 40: return "the string \(leafSource)"
        case .boolean: return leafSource
        case .list where count == 0: return "an empty list"
        default: return kind.noun
        }
    }

    var leafSource: String {
        if let point { return "(\(point.x.source), \(point.y.source))" }
        if let color { return color.hex }
        if let string { return string.source }
        if let symbol { return "." + symbol }
        if let boolean { return String(boolean) }
        if let range {
            return range.end(range.low).leafSource + (range.isClosed ? "..." : "..<") + range.end(range.high).leafSource
        }
        if let box { return "box(\(box.minX.source), \(box.minY.source), \(box.width.source), \(box.height.source))" }
        if isScalar { return number.source + (isNumber ? "" : "deg") }
        return kind == .nothing ? "nil" : "<\(kind.noun.drop { $0 != " " }.dropFirst())>"
    }
}

extension Machine {
    /// The value as a script would write it.
    package func source(of value: Value) throws -> String {
        var text: String = ""
        try write(value, to: &text)
        return text
    }

    /// As `print` and `\( )` show it: a string stands for itself.
    package func text(of value: Value) throws -> String {
        guard value.kind == .string else { return try source(of: value) }
        try spend(Cost.copyingString(bytes: value.count))
        return value.string ?? ""
    }

    private func write(_ value: Value, to text: inout String) throws {
        try spend(Cost.printingValue(stringBytes: value.kind == .string ? value.count : 0))
        guard value.kind != .varying else { throw Tracer.refusal }
        guard value.isContainer else {
            let leaf: String = value.leafSource
            try spend(Cost.printing(bytes: leaf.utf8.count))
            text += leaf
            return
        }
        text += value.kind == .record && value.count == 0 ? "[:" : "["
        for index in 0..<value.count {
            if index > 0 { text += ", " }
            if let name = value.record?.names[index].keySource {
                try spend(Cost.printing(bytes: name.utf8.count))
                text += name + ": "
            }
            try write(value.firstItem[index], to: &text)
        }
        text += "]"
    }
}
