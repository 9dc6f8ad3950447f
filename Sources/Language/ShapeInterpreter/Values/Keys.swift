import ShapeGeometry
import ShapeScene
import ShapeSyntax

/// What can name a record's field. Two keys are the same when they are equal.
extension Value {
    package static let keyKinds: String = "a string, a number, a point, an angle, a colour, a boolean or a symbol"

    package var isKey: Bool { kind != .nothing && rank <= Value(.symbol).rank }

    /// What comparing it has to read, beyond a word or two.
    var keyBytes: Int { kind == .string ? count : 0 }

    /// As it stands before the colon in a record.
    var keySource: String {
        if let string { return string.isName ? string : string.source }
        return kind == .boolean ? "(\(leafSource))" : leafSource
    }

    func isSameKey(as other: Value) -> Bool {
        guard kind == other.kind else { return false }
        switch kind {
        case .string: return isSameString(as: other)
        case .symbol: return count == other.count
        case .point: return point == other.point
        case .color: return color?.rgba == other.color?.rgba
        default: return number == other.number
        }
    }

    /// Equal for keys that are the same. It differs from run to run, so no result may depend on it.
    var keyHash: Int {
        switch kind {
        case .string: stringHash
        case .symbol: count.hashValue
        case .point: point.map { SIMD2($0.x, $0.y) }.hashValue
        case .color: (color?.rgba).hashValue
        default: number.hashValue
        }
    }
}
