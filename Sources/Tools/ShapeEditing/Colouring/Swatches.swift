import ShapeAnalysis
import ShapeEngine
import ShapeLibrary
import ShapeSyntax

/// A colour that is written out, and so can be picked anew.
package struct Swatch {
    package let span: Span
    /// 0xRRGGBBAA.
    package let color: UInt32
}

extension AnalysedScript {
    private static let colorMakers: Set<String> = ["rgb", "hsb", "oklch"]

    /// Hex colours, named ones, and calls such as `rgb(1, 0.5, 0)` with nothing but numbers. In order.
    package var swatches: [Swatch] {
        let spans: [Span] = analysis.uses.filter { $0.declaration == nil && $0.name.span.end <= tree.file.end }
            .compactMap { (use: Use) in
                guard case .call(let call) = use.role else {
                    return catalog.colorNames.contains(use.name.text) ? use.name.span : nil
                }
                let isLiteral: Bool =
                    AnalysedScript.colorMakers.contains(use.name.text) && call.arguments.allSatisfy(\.value.isQuantity)
                return isLiteral ? call.callee.span.through(call.argumentSpan) : nil
            }
        let values: [String: UInt32] = colors(of: Set(spans.map(text)).sorted(), tries: 8)
        let named: [Swatch] = spans.compactMap { (span: Span) in
            values[text(in: span)].map { Swatch(span: span, color: $0) }
        }
        let hex: [Swatch] = tree.tokens.filter { $0.kind == .color }.map {
            Swatch(span: $0.span, color: tree.file.color($0))
        }
        return (named + hex).sorted { $0.span.start < $1.span.start }
    }

    /// The library itself works them out, in one list. If one is wrong, each half is tried alone.
    private func colors(of expressions: [String], tries: Int) -> [String: UInt32] {
        guard !expressions.isEmpty, tries > 0 else { return [:] }
        let list: LoadedScript? = try? source.with(text: "[\(expressions.joined(separator: ","))]").load(
            givesValue: true)
        guard let text = try? list?.withFrame(at: 0, { try $0.frames.lastValue()?.source }) else {
            let half: Int = expressions.count / 2
            return half == 0
                ? [:]
                : colors(of: Array(expressions[..<half]), tries: tries - 1)
                    .merging(colors(of: Array(expressions[half...]), tries: tries - 1)) { first, _ in first }
        }
        let file: SourceFile = SourceFile(name: "", text: text)
        return Dictionary(
            uniqueKeysWithValues: zip(expressions, Lexer(file).tokens.filter { $0.kind == .color }.map(file.color)))
    }
}

extension Expression {
    fileprivate var isQuantity: Bool {
        switch kind {
        case .number, .angle: true
        default: false
        }
    }
}
