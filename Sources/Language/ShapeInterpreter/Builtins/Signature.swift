import ShapeAnalysis
import ShapeSyntax

/// How one argument of a call is written.
struct ArgumentShape {
    var label: Name?
    var span: Span
    var isTrailing: Bool = false
}

/// The parameters of a built-in or of a script's function, and the rules that match arguments to them.
package final class Signature {
    /// What a string argument names.
    package enum Subject {
        case file, font
    }

    package struct Parameter {
        /// The first is its name.
        package let labels: [String]
        package let isOptional: Bool
        package let defaultSource: String?
        /// What it takes, in words, with code in backquotes. A script's parameter has no type.
        package let typeDescription: String?
        /// Every symbol that it takes, without the dot.
        package let symbols: [String]
        package let subject: Subject?
        /// Declared with `_`, so it needs no label even after one that has one.
        var isUnlabelled: Bool = false

        package init(
            labels: [String], isOptional: Bool, defaultSource: String?, typeDescription: String? = nil,
            symbols: [String] = [], subject: Subject? = nil
        ) {
            self.labels = labels
            self.isOptional = isOptional
            self.defaultSource = defaultSource
            self.typeDescription = typeDescription
            self.symbols = symbols
            self.subject = subject
        }

        func text(markingOptional mark: String) -> String {
            labels[0] + (defaultSource.map { ": \($0)" } ?? (isOptional ? mark : ""))
        }
    }

    /// Nil for a block.
    let name: String?
    /// A modifier's first parameter is the value before its dot.
    package let parameters: [Parameter]
    let isModifier: Bool
    package let isVariadic: Bool
    /// The parameter that a block after the call goes to.
    package let trailingPosition: Int?
    private let positions: [String: Int]

    private init(name: String?, parameters: [Parameter], isModifier: Bool, isVariadic: Bool, trailingPosition: Int?) {
        self.name = name
        self.parameters = parameters
        self.isModifier = isModifier
        self.isVariadic = isVariadic
        self.trailingPosition = trailingPosition
        positions = Dictionary(parameters.enumerated().flatMap { (index, p) in p.labels.map { ($0, index) } }) {
            first, _ in first
        }
    }

    /// A script's function, whose last parameter takes a trailing block.
    convenience init(name: String?, parameters: [Parameter], isModifier: Bool) {
        self.init(
            name: name, parameters: parameters, isModifier: isModifier, isVariadic: false,
            trailingPosition: parameters.indices.last)
    }

    package convenience init(_ builtin: Builtin) {
        let list: ParameterList = builtin.declaration.parameters
        self.init(
            name: builtin.name, parameters: list.parameters, isModifier: builtin.isMember, isVariadic: list.isVariadic,
            trailingPosition: list.trailingPosition)
    }

    var title: String { name.map { "'\($0)'" } ?? "this block" }

    /// Those that stand between the parentheses.
    package var visible: ArraySlice<Parameter> { parameters.dropFirst(isModifier ? 1 : 0) }

    /// As in `.name(a, b?, c: 1)`.
    package var text: String { text(listing: visible.map { text(of: $0) }) }

    package func text(of parameter: Parameter) -> String { parameter.text(markingOptional: isVariadic ? "..." : "?") }

    var usage: String { "it is \(text(listing: visible.map { $0.text(markingOptional: "?") }))" }

    private func text(listing parameters: [String]) -> String {
        "\(isModifier ? "." : "")\(name ?? "block")(\(parameters.joined(separator: ", ")))"
    }

    func slotCount(for places: [Int?]) -> Int { isVariadic ? places.count : parameters.count }

    /// The parameter that each argument goes to. It is nil for an extra argument that a block does not name.
    func bind(_ arguments: [ArgumentShape], at span: Span) throws(Fault) -> [Int?] {
        var places: [Int?] = []
        var isGiven: [Bool] = Array(repeating: false, count: parameters.count)
        var hasSeenLabel: Bool = false
        for (index, argument) in arguments.enumerated() {
            let next: Int = (places.last ?? nil).map { $0 + 1 } ?? index
            let maySkip: Bool = hasSeenLabel || arguments.count < parameters.count
            let unlabelled: Int? = maySkip ? unlabelledParameter(from: next) : nil
            var place: Int = unlabelled ?? (hasSeenLabel ? index : next)
            if argument.isTrailing, !isVariadic, index < parameters.count {
                guard let trailingPosition else {
                    throw Fault("\(title) takes no block", at: argument.span, hint: usage)
                }
                place = trailingPosition
            }
            if let label = argument.label {
                place = try position(of: label, among: arguments)
                hasSeenLabel = true
            } else if hasSeenLabel, unlabelled == nil, !argument.isTrailing {
                throw Fault("this argument needs a label, since one before it has one", at: argument.span, hint: usage)
            }
            if place < parameters.count {
                guard !isGiven[place] else {
                    throw Fault(
                        "'\(parameters[place].labels[0])' is given twice", at: argument.label?.span ?? argument.span,
                        hint: usage)
                }
                isGiven[place] = true
            } else if name != nil, !isVariadic {
                let given: Int = arguments.count - (isModifier ? 1 : 0)
                let most: String =
                    visible.isEmpty ? "no arguments" : "at most \(Spelling.count(visible.count, "argument"))"
                throw Fault("\(title) takes \(most), but is given \(given)", at: argument.span, hint: usage)
            }
            places.append(place < parameters.count || isVariadic ? place : nil)
        }
        if let missing = parameters.indices.first(where: { !isGiven[$0] && !parameters[$0].isOptional }) {
            throw Fault("\(title) needs '\(parameters[missing].labels[0])'", at: span, hint: usage)
        }
        return places
    }

    /// The next one that is declared with `_`, if only optional ones come before it.
    private func unlabelledParameter(from first: Int) -> Int? {
        let rest: ArraySlice<Parameter> = parameters.dropFirst(first)
        return rest.firstIndex { $0.isUnlabelled || !$0.isOptional }.flatMap { rest[$0].isUnlabelled ? $0 : nil }
    }

    private func position(of label: Name, among arguments: [ArgumentShape]) throws(Fault) -> Int {
        if !isVariadic, let position = positions[label.text] { return position }
        let labels: [String] = isVariadic ? [] : visible.flatMap(\.labels)
        // Other tools often say more: lineWidth for width, cornerRadius for corner.
        let lowered: String = label.text.lowercased()
        guard name != "frame" || !["maxwidth", "maxheight", "minwidth", "minheight"].contains(lowered) else {
            throw Fault(
                "\(title) has no parameter '\(label.text)'", at: label.span,
                hint: "a shape fills the box that it is offered, so leave it out (\(usage))")
        }
        let guess: String? =
            Spelling.closest(to: label.text, among: labels)
            ?? labels.first {
                $0.count > 2 && (lowered.hasSuffix($0) || lowered.hasPrefix($0) || $0.hasPrefix(lowered))
            }
        let place: Int? = guess.flatMap { positions[$0] }
        let isTaken: Bool = arguments.enumerated().contains { (index: Int, argument: ArgumentShape) in
            place == (argument.isTrailing ? trailingPosition : argument.label.map { positions[$0.text] } ?? index)
        }
        throw Fault(
            "\(title) has no parameter '\(label.text)'", at: label.span,
            hint: guess.map { "did you mean '\($0)'? (\(usage))" } ?? usage
        ).replacing(with: isTaken ? nil : guess)
    }
}
