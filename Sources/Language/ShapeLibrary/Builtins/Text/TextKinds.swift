import ShapeInterpreter
import ShapeLayout
import ShapeSyntax
import ShapeSystem
import ShapeText

/// What a `span` sets. The rest comes from its text.
struct SpanStyle: BitwiseCopyable {
    var brush: Brush?
    var size: Double?
    var weight: Weight?
    var isItalic: Bool?
    var fonts: ArenaArray<Value>?
    var isUnderlined: Bool = false
    var place: Span?
}

struct StyledSpan: BitwiseCopyable {
    let text: ArenaArray<UInt8>
    let style: SpanStyle
}

struct Weight: BitwiseCopyable {
    let number: Double
    let isNamed: Bool
}

extension ParameterKind where Self == SpansKind {
    static var spans: Self { Self() }
}

/// There is at least one.
struct SpansKind: ParameterKind {
    var type: ParameterType { WordsKind().type.or(ParameterType("a span", "a list of them")) }

    func read(_ argument: Argument, in call: Call) throws -> [(text: String, style: SpanStyle)] {
        guard argument.value.kind == .list || argument.value.kind == .span else {
            return [(try WordsKind().read(argument, in: call), SpanStyle())]
        }
        var spans: [(text: String, style: SpanStyle)] = []
        try call.machine.forEachItem(in: argument.value) { (item: Value) in
            if let span = item.payload(.span, as: StyledSpan.self)?.pointee {
                spans.append((String(decoding: span.text, as: UTF8.self), span.style))
            } else if item.graphic != nil {
                throw argument.part(item).mustBe(
                    "a string or a span", hint: "write span(…) inside a text, and not text(…)")
            } else {
                spans.append((try WordsKind().read(argument.part(item), in: call), SpanStyle()))
            }
            let bytes: Int = spans[spans.count - 1].text.utf8.count
            try call.machine.spend(Cost.span + bytes / Cost.copiedBytesPerStep)
            try call.arena.charge(2 * (MemoryLayout<SpanStyle>.stride + bytes))
        }
        return spans.isEmpty ? [("", SpanStyle())] : spans
    }
}

extension ParameterKind where Self == FontNamesKind {
    static var fontNames: Self { Self() }
}

/// Gives one part of the argument for each font.
struct FontNamesKind: ParameterKind {
    var type: ParameterType { ParameterType("a string", "a list of 1 to 64 strings", subject: .font) }

    func read(_ argument: Argument, in call: Call) throws -> [Argument] {
        let names: [Value] = argument.value.list.map(Array.init) ?? [argument.value]
        guard !names.isEmpty, names.count <= 64 else { throw argument.mustBe("a list of 1 to 64 fonts") }
        return try names.map { try FileKind().read(argument.part($0), in: call) }
    }
}

extension ParameterKind where Self == WeightKind {
    static var weight: Self { Self() }
}

struct WeightKind: ParameterKind {
    var type: ParameterType { FontWeight.symbols.type.or(ParameterType("a number from 1 to 1000")) }

    func read(_ argument: Argument, in call: Call) throws -> Weight {
        guard argument.value.isNumber else {
            return Weight(number: try FontWeight.symbols.read(argument, or: ["a number"]).number, isNamed: true)
        }
        // Springs overshoot.
        let number: Double = max(1, min(argument.value.number, 1_000))
        if number != argument.value.number {
            call.warn(that: argument, countsAs: Int(number), hint: "weights go from 1 to 1000")
        }
        return Weight(number: number, isNamed: false)
    }
}

extension ParameterKind where Self == FeaturesKind {
    static var features: Self { Self() }
}

struct FeaturesKind: ParameterKind {
    var type: ParameterType {
        ParameterType(#"a list of up to 64 OpenType features, such as `["tnum", "-liga", "salt=2"]`"#)
    }

    func read(_ argument: Argument, in call: Call) throws -> [FontFeature] {
        let items: [Value] = argument.value.list.map(Array.init) ?? [argument.value]
        guard items.count <= 64 else { throw argument.mustBe("a list of up to 64 features") }
        return try items.map { (item: Value) in
            guard let feature = item.string.flatMap(FontFeature.init) else {
                throw argument.part(item).mustBe(#"a feature's tag, such as "tnum", "-liga" or "salt=2""#)
            }
            return feature
        }
    }
}

extension ParameterKind where Self == AxesKind {
    static var axes: Self { Self() }
}

struct AxesKind: ParameterKind {
    var type: ParameterType { ParameterType("a record of a variable font's axes, such as `[wdth: 80]`") }

    func read(_ argument: Argument, in call: Call) throws -> [(tag: String, value: Double)] {
        guard let (names, values) = argument.value.record, names.count <= 64 else {
            throw argument.mustBe("a record of up to 64 axes, such as [wdth: 80]")
        }
        return try zip(names, values).map { try (argument.part($0).string(), argument.part($1).number()) }
    }
}
