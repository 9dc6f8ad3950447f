import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSyntax

extension ParameterKind where Self == ColorKind {
    static var color: Self { Self() }
}

struct ColorKind: ParameterKind {
    var type: ParameterType { ParameterType("a colour", symbols: Color.named.map(\.name)) }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Color { try argument.color() }
}

extension ParameterKind where Self == PaintKind {
    static var paint: Self { Self() }
}

struct PaintKind: DistinctKind {
    var type: ParameterType { ColorKind().type.or(ParameterType("a gradient")) }

    @inline(__always) func matches(_ value: Value) -> Bool {
        switch value.kind {
        case .color, .symbol, .gradient: true
        case .number, .nothing, .boolean, .angle, .point, .string, .range, .box, .closure, .builtin, .list, .record,
            .curve, .span, .graphic, .step, .key, .segment, .varying, .unset, .breaking, .continuing, .returning:
            false
        }
    }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Brush {
        if let gradient = argument.value.gradient { return .gradient(gradient) }
        return .color(try argument.color(or: " or a gradient"))
    }
}

extension Argument {
    /// As in SwiftUI, `.red` is `red`.
    @inline(__always) func color(or other: String = "") throws -> Color {
        guard let color = value.color else { return try namedColor(or: other) }
        return color
    }

    private func namedColor(or other: String) throws -> Color {
        if let named = value.symbol.flatMap(Color.init(name:)) { return named }
        let hints: [Value.Kind: String] = [
            .number: "a colour comes first; give a number its label, as in .stroke(width: 2) or .shadow(radius: 8)",
            .gradient: "fill a shape with it instead: rectangle().fill(…)",
            .graphic: "to show a picture inside a shape, clip it: image(…).clip(circle())",
            .string: "write a colour without quotes, as red or #ff8800, or read one from text with color(…)",
            .symbol: "write a colour as red, #ff8800 or rgb(1, 0.5, 0)", .nothing: "give nil a default with ??",
        ]
        let hint: String? = hints[value.kind]
        throw mustBe(
            "a colour\(other)",
            hint: value.symbol.flatMap { Spelling.suggestion(for: $0, among: Color.named.map(\.name)) } ?? hint)
    }
}
