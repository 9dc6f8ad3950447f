import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeText

/// The symbols that name the cases of an enum. Threads share it, so it holds nothing that is reference-counted.
struct Choices<Choice: CaseIterable & RawRepresentable<String>>: @unchecked Sendable {
    private let entries: UnsafeMutableBufferPointer<(hash: Int, choice: Choice)>

    init() {
        entries = .allocate(capacity: Choice.allCases.count)
        _ = entries.initialize(fromContentsOf: Choice.allCases.map { (Value.hash(ofSymbol: $0.rawValue), $0) })
    }

    func match(_ value: Value) -> Choice? {
        value.kind == .symbol ? entries.first { $0.hash == value.count }?.choice : nil
    }

    func read(_ argument: Argument, or others: [String] = []) throws -> Choice {
        guard let choice = match(argument.value) else {
            throw argument.mustBe(oneOf: Choice.allCases.map(\.rawValue), or: others)
        }
        return choice
    }
}

extension Argument {
    func mustBe(oneOf names: [String], or others: [String] = []) -> any Error {
        let given: String = value.symbol ?? value.string ?? ""
        let guess: String? = names.contains(given) ? given : Spelling.closest(to: given, among: names)
        return mustBe(Spelling.list(names.map { "." + $0 } + others), hint: guess.map { "did you mean '.\($0)'?" })
    }
}

enum Anchor: String, CaseIterable {
    case topLeft, top, topRight, left, center, right, bottomLeft, bottom, bottomRight

    /// SwiftUI's names for the same places, in left-to-right writing.
    enum Alias: String, CaseIterable {
        case topLeading, topTrailing, leading, trailing, bottomLeading, bottomTrailing

        var anchor: Anchor {
            switch self {
            case .topLeading: .topLeft
            case .topTrailing: .topRight
            case .leading: .left
            case .trailing: .right
            case .bottomLeading: .bottomLeft
            case .bottomTrailing: .bottomRight
            }
        }
    }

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

enum RowAlignment: String, CaseIterable {
    case top, center, bottom, baseline
}

package enum Symbols {
    static let anchors: Choices<Anchor> = Choices()
    static let anchorAliases: Choices<Anchor.Alias> = Choices()
    static let blendModes: Choices<BlendMode> = Choices()
    static let caps: Choices<LineCap> = Choices()
    static let corners: Choices<CornerStyle> = Choices()
    static let curves: Choices<Curve.Named> = Choices()
    static let fillRules: Choices<FillRule> = Choices()
    static let fits: Choices<ImageFit> = Choices()
    static let joins: Choices<LineJoin> = Choices()
    static let rowAlignments: Choices<RowAlignment> = Choices()
    static let spaces: Choices<ColorSpace> = Choices()
    static let strokeAlignments: Choices<StrokeAlignment> = Choices()
    static let textAlignments: Choices<TextAlignment> = Choices()
    static let weights: Choices<FontWeight> = Choices()

    /// The symbols that a built-in's parameter takes, for completion and for the reference.
    package static func names(forParameter label: String, of builtin: String) -> [String] {
        func names<Choice>(_: Choices<Choice>) -> [String] { Choice.allCases.map(\.rawValue) }
        switch (label, builtin) {
        case ("alignment", "hstack"): return names(rowAlignments)
        case ("alignment", "vstack"), ("align", "text"): return names(textAlignments)
        case ("anchor", _), ("alignment", _), ("from", "linearGradient"), ("to", "linearGradient"),
            ("center", "radialGradient"),
            ("center", "angularGradient"):
            return names(anchors)
        case ("mode", "blend"): return names(blendModes)
        case ("cap", _): return names(caps)
        case ("join", _): return names(joins)
        case ("align", "stroke"): return names(strokeAlignments)
        case ("style", "rectangle"): return names(corners)
        case ("curve", _): return names(curves)
        case ("rule", _): return names(fillRules)
        case ("fit", _): return names(fits)
        case ("space", _): return names(spaces)
        case ("weight", _): return names(weights)
        case ("repeat", _): return ["forever"]
        default: return []
        }
    }
}
