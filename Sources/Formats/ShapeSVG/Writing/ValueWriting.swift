import ShapeGeometry
import ShapeScene
import ShapeStrings

extension SVGWriter {
    mutating func put(_ value: SVGValue) {
        switch value {
        case .text(let text): put(text.escapedForXML)
        case .verbatim(let text): bytes += text
        case .number(let number, let decimals): put(number, decimals)
        case .numbers(let numbers, let decimals): put(numbers, decimals)
        case .color(let rgb): put(color: rgb)
        case .transform(let transform, let decimals, let linear): put(transform, decimals, linearDecimals: linear)
        case .path(let path, let decimals): put(path, decimals)
        case .points(let points, let decimals): put(points[...], decimals, separator: ",")
        case .id(let id): put(id: id)
        case .link(let id):
            put("#")
            put(id: id)
        case .url(let id):
            put("url(#")
            put(id: id)
            put(")")
        // Its file may fail to come, so `write` embeds it. It is never animated.
        case .image: break
        }
    }

    /// Viewers read numbers as 32-bit floats, and refuse larger ones.
    private mutating func put(_ number: Double, _ decimals: Int) {
        bytes.appendDecimal(abs(number) < 1e38 ? number : number < 0 ? -1e38 : 1e38, decimals: decimals)
    }

    private mutating func put(_ numbers: [Double], _ decimals: Int) {
        for (index, number) in numbers.enumerated() {
            if index > 0 { put(" ") }
            put(number, decimals)
        }
    }

    private mutating func put(_ points: ArraySlice<Point>, _ decimals: Int, separator: String = " ") {
        for index in points.indices {
            if index > points.startIndex { put(" ") }
            put(points[index].x, decimals)
            put(separator)
            put(points[index].y, decimals)
        }
    }

    private mutating func put(color rgb: UInt32) {
        let isShort: Bool = rgb & 0x0F0F0F == rgb >> 4 & 0x0F0F0F
        put("#")
        for shift in stride(from: 20, through: 0, by: isShort ? -8 : -4) {
            let digit: UInt8 = UInt8(rgb >> shift & 15)
            bytes.append(digit < 10 ? UInt8(ascii: "0") + digit : UInt8(ascii: "a") + digit - 10)
        }
    }

    private mutating func put(_ path: Path, _ decimals: Int) {
        var next: Int = 0
        var previous: Path.Verb = .close
        for verb in path.verbs {
            switch verb {
            case .move: put("M")
            case .close: put("Z")
            case previous: put(" ")
            case .line: put("L")
            case .quad: put("Q")
            case .cubic: put("C")
            }
            put(path.points[next..<next + verb.pointCount], decimals)
            next += verb.pointCount
            previous = verb
        }
    }

    /// A move, a turn and a change of size are written as such, and anything else as a matrix.
    private mutating func put(_ transform: Transform, _ decimals: Int, linearDecimals: Int) {
        let isUpright: Bool = transform.b == 0 && transform.c == 0
        guard let scale = isUpright ? transform.a : transform.determinant > 0 ? transform.uniformScale : nil else {
            put("matrix(")
            put([transform.a, transform.b, transform.c, transform.d], linearDecimals)
            put(" ")
            put([transform.tx, transform.ty], decimals)
            return put(")")
        }
        let start: Int = bytes.count
        func step(_ name: String, _ numbers: [Double], _ decimals: Int) {
            put(bytes.count > start ? " \(name)(" : "\(name)(")
            put(numbers, decimals)
            put(")")
        }
        if transform.tx != 0 || transform.ty != 0 { step("translate", [transform.tx, transform.ty], decimals) }
        if !isUpright {
            let degrees: Double = Point(transform.a, transform.b).angle * 180 / .pi
            step("rotate", [degrees], linearDecimals + Precision.decimals(forUnit: scale) - 3)
        }
        if isUpright, transform.a != transform.d {
            step("scale", [transform.a, transform.d], linearDecimals)
        } else if abs(scale - 1) > 1e-12 || bytes.count == start {
            step("scale", [scale], linearDecimals)
        }
    }
}
