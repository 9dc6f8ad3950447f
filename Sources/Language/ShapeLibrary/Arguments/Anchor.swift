import ShapeGeometry
import ShapeInterpreter

enum Anchor: String, Choice {
    case topLeft, top, topRight, left, center, right, bottomLeft, bottom, bottomRight

    /// The aliases are SwiftUI's names for the same places, in left-to-right writing.
    static let symbols: SymbolTable<Anchor> = SymbolTable(aliases: [
        "topLeading": .topLeft, "topTrailing": .topRight, "leading": .left, "trailing": .right,
        "bottomLeading": .bottomLeft, "bottomTrailing": .bottomRight,
    ])

    var unitPoint: Point {
        switch self {
        case .topLeft: Point(0, 0)
        case .top: Point(0.5, 0)
        case .topRight: Point(1, 0)
        case .left: Point(0, 0.5)
        case .center: Point(0.5, 0.5)
        case .right: Point(1, 0.5)
        case .bottomLeft: Point(0, 1)
        case .bottom: Point(0.5, 1)
        case .bottomRight: Point(1, 1)
        }
    }
}

extension ParameterKind where Self == AnchorKind {
    static var anchor: Self { Self() }
}

/// Gives a unit point.
struct AnchorKind: DistinctKind {
    var type: ParameterType { Anchor.symbols.type.or(ParameterType("a unit point")) }

    func matches(_ value: Value) -> Bool { value.kind == .symbol || value.kind == .point }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Point {
        if let anchor = Anchor.symbols.match(argument.value) { return anchor.unitPoint }
        return try argument.value.point
            ?? Anchor.symbols.read(argument, or: ["a unit point such as (0.5, 1)"]).unitPoint
    }
}
