import ShapeInterpreter
import ShapeStrings
import ShapeSyntax

/// The literals that a gesture may change, and nothing around them.
extension SyntaxTree {
    /// In order, each with its minus sign.
    package var numberLiterals: [Span] {
        var spans: [Span] = []
        for node in allNodes where node.isNumberLiteral {
            if node.kind == .prefix { spans.removeLast() }
            spans.append(node.span)
        }
        return spans
    }

    /// The literals of the `.position` or `.offset` whose name is at a span. Nil unless there is at least one.
    package func coordinates(ofCallAt name: Span) -> (x: Span?, y: Span?)? {
        let nodes: [SyntaxNode] = nodes(holdingToken: tokenIndex(at: name.start)).suffix(3)
        guard nodes.map(\.kind) == [.call, .member, .identifier], ["position", "offset"].contains(nodes[2].text),
            let list = nodes[0].children.first(where: { $0.kind == .argumentList })
        else { return nil }
        var values: [String: SyntaxNode] = [:]
        for (index, argument) in list.children.enumerated() {
            let label: String? = argument.children.count > 1 ? argument.children[0].text : nil
            values[label ?? (index == 0 ? "x" : index == 1 ? "y" : "")] = argument.children.last
        }
        var (x, y): (SyntaxNode?, SyntaxNode?) = (values["x"] ?? values["point"], values["y"])
        if let point = x, point.kind == .parentheses, point.children.count == 2 {
            (x, y) = (point.children[0], point.children[1])
        }
        let spans: [Span?] = [x, y].map { $0?.isNumberLiteral == true ? $0?.span : nil }
        return spans == [nil, nil] ? nil : (spans[0], spans[1])
    }

    /// Writes a parameter's value in place of its default. `written` is the value as it was given to `-D`.
    package func edit(makingDefault parameter: ParameterDescription, writtenAs written: String) -> TextEdit? {
        let declaration: SyntaxNode? = root.children.first {
            $0.kind == .param && $0.children.count > 1 && $0.children[0].text == parameter.name
        }
        guard let old = declaration?.children[1] else { return nil }
        let text: String =
            if parameter.isString {
                parameter.value.source
            } else if old.isNumberLiteral, let number = parameter.number(inUnitOf: old.text) {
                number
            } else {
                // A function or a graphic prints as <graphic>, which is no source.
                parameter.value.contains("<") ? written : parameter.value
            }
        return TextEdit(old.span, text)
    }
}

extension SyntaxNode {
    fileprivate var isNumberLiteral: Bool {
        kind == .number || (kind == .prefix && firstToken.kind == .minus && children.first?.kind == .number)
    }
}

extension ParameterDescription {
    private static let units: [(name: String, size: Double)] = [
        ("ms", 0.001), ("s", 1), ("turn", 360), ("°", 1), ("º", 1),
    ]

    /// So that `300ms` stays in milliseconds. Nil unless that reads back as the same value.
    fileprivate func number(inUnitOf literal: String) -> String? {
        guard let unit = ParameterDescription.units.first(where: { literal.hasSuffix($0.name) }),
            let number = Double(value.hasSuffix("deg") ? String(value.dropLast(3)) : value),
            case let digits = (number / unit.size).compact(decimals: 9), let short = Double(digits),
            (unit.size < 1 ? short / 1000 : short * unit.size) == number
        else { return nil }
        return digits + unit.name
    }
}
