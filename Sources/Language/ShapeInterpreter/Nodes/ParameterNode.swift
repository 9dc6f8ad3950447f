import ShapeAnalysis
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// A `param`, with its values as `-D` would read them.
package struct ParameterDescription: Sendable {
    package let name: String
    package let type: String
    package let defaultValue: String
    package let value: String
    /// A parameter whose default is nil may be given one too.
    package let isString: Bool
    package let allowed: String?
    /// What is allowed, if it is a range, or if it is a list of plain values.
    package let range: Interval?
    package let choices: [String]?
    package let help: String?
    /// Whether it was set from outside.
    package let isSet: Bool

    /// A graphic, a gradient or a function prints the same whatever it is.
    package var isChanged: Bool { value != defaultValue || (isSet && !isString && value.contains("<")) }
}

/// Gives a parameter's default, or the value that was set from outside, read as the default's type.
final class ParameterNode: Node {
    private let syntax: ParameterSyntax
    private let defaultValue: Operand
    private let allowed: Operand?
    /// The operand is nil if the text is not an expression.
    private let override: (setting: ParameterSetting, operand: Operand?)?
    private var isDescribed: Bool

    init(
        _ syntax: ParameterSyntax, defaultValue: Operand, allowed: Operand?,
        override: (setting: ParameterSetting, operand: Operand?)?, isListed: Bool
    ) {
        self.syntax = syntax
        self.defaultValue = defaultValue
        self.allowed = allowed
        self.override = override
        isDescribed = !isListed
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let machine: Machine = frame.machine
        return try machine.at(syntax.name.span) {
            let fallback: Value = try defaultValue.evaluate(frame)
            let allowed: Value? = try allowed?.evaluate(frame)
            if let allowed, try !allows(allowed, fallback, machine) {
                throw Fault(
                    "the default of '\(syntax.name.text)' is not in \(try machine.source(of: allowed))",
                    at: syntax.defaultValue.span)
            }
            let value: Value = try overridden(fallback, frame)
            if let allowed, try !allows(allowed, value, machine) {
                throw rejection("in \(try machine.source(of: allowed))")
            }
            let description: ParameterDescription = ParameterDescription(
                name: syntax.name.text,
                type: fallback.kind == .color ? "color" : String(fallback.kind.noun.split(separator: " ").last ?? ""),
                defaultValue: try machine.text(of: fallback), value: try machine.text(of: value),
                isString: value.kind == .string, allowed: try allowed.map(machine.source), range: allowed?.range,
                choices: isDescribed ? nil : allowed.flatMap(choices), help: syntax.help, isSet: override != nil)
            if !isDescribed { machine.state.parameters.append(description) }
            isDescribed = true
            return value
        }
    }

    /// Printing what is allowed has paid for this.
    private func choices(in allowed: Value) -> [String]? {
        guard let items = allowed.list, !items.contains(where: \.isContainer) else { return nil }
        return items.map { $0.string ?? $0.leafSource }
    }

    private func allows(_ allowed: Value, _ value: Value, _ machine: Machine) throws -> Bool {
        if let range = allowed.range { return range.contains(value) }
        guard let choices = allowed.list else {
            throw Fault(
                "'in' needs a range or a list of choices, but this is \(allowed.brief)", at: syntax.allowed?.span)
        }
        return try choices.contains { try machine.areEqual($0, value) }
    }

    private func overridden(_ fallback: Value, _ frame: CallFrame) throws -> Value {
        guard let (setting, operand) = override else { return fallback }
        let text: String = setting.text
        let arena: Arena = frame.machine.arena
        if fallback.kind == .string { return try arena.value(text) }
        if text.isEmpty, setting.source == nil { return fallback }
        if let number = setting.number, fallback.kind == .number || fallback.kind == .nothing { return Value(number) }
        if fallback.kind == .symbol, case let name = text.dropFirst(text.hasPrefix(".") ? 1 : 0), name.isName {
            return try arena.value(symbol: String(name))
        }
        if fallback.kind == .color, let color = Color(name: String(text.drop { $0 == "." })) {
            return try arena.value(color)
        }
        if fallback.kind == .nothing, operand == nil || setting.isText { return try arena.value(text) }
        let value: Value? = try? operand?.evaluate(frame)
        guard let value,
            value.kind == fallback.kind || fallback.kind == .nothing || (value.isFunction && fallback.isFunction)
        else {
            throw rejection("\(fallback.kind.noun) such as \(try frame.machine.source(of: fallback).prefix(60))")
        }
        return value
    }

    private func rejection(_ wanted: String) -> Fault {
        Fault(
            "'\(syntax.name.text)' must be \(wanted), but is set to '\(override?.setting.text ?? "")'",
            hint: override?.setting.hint, cause: .options)
    }
}
