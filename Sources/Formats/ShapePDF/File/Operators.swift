import ShapeGeometry
import ShapeStrings

/// The content of a page, a group or a glyph.
struct Operators {
    private(set) var bytes: [UInt8] = []

    mutating func add(_ text: String) {
        bytes += text.utf8
        bytes.append(UInt8(ascii: "\n"))
    }

    mutating func add(_ numbers: some Sequence<Double>, decimals: Int, _ name: String) {
        for number in numbers {
            bytes.appendPDF(number, decimals: decimals)
            bytes.append(UInt8(ascii: " "))
        }
        add(name)
    }

    mutating func add(_ transform: Transform, _ name: String = "cm") { add(transform.numbers, decimals: 7, name) }

    mutating func add(_ path: Path, decimals: Int) {
        path.forEachSegment { (segment: Segment) in
            switch segment {
            case .move(let point): add([point.x, point.y], decimals: decimals, "m")
            case .line(_, let point): add([point.x, point.y], decimals: decimals, "l")
            case .curve(let c):
                add(
                    [c.control1.x, c.control1.y, c.control2.x, c.control2.y, c.end.x, c.end.y], decimals: decimals, "c")
            case .close: add("h")
            }
        }
    }
}

extension [UInt8] {
    /// PDF has no exponents, and readers refuse a whole number of over 31 bits.
    fileprivate mutating func appendPDF(_ number: Double, decimals: Int) {
        let bounded: Double = number.isNaN ? 0 : Swift.min(Swift.max(number, -2e9), 2e9)
        appendDecimal(bounded, decimals: Swift.min(decimals, abs(bounded) < 1e4 ? 10 : 4))
    }
}

extension Sequence<Double> {
    /// A PDF array.
    var array: String {
        var bytes: [UInt8] = []
        for number in self {
            if !bytes.isEmpty { bytes.append(UInt8(ascii: " ")) }
            bytes.appendPDF(number, decimals: 6)
        }
        return "[\(String(decoding: bytes, as: UTF8.self))]"
    }
}

extension Transform {
    var numbers: [Double] { [a, b, c, d, tx, ty] }
}

extension String {
    /// In UTF-16 and hex digits, so that nothing in it is read as PDF.
    var hexUnits: String { utf16.map { String($0, radix: 16, uppercase: true).zeroPadded(to: 4) }.joined() }
}
