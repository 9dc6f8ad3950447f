import ShapeAnalysis

/// What to write instead of the names of other tools.
package protocol Advisor {
    /// A member comes with its dot, and a constant that was called comes with `()`.
    static func hint(for name: String) -> String?
    /// See `Respelling`.
    static func template(for selector: String) -> String?
    /// For a property that a kind of value lacks. The replacement takes the place of its name.
    static func advice(forProperty name: String, of kind: Value.Kind) -> (hint: String, replacement: String?)?
}

package struct BuiltinTable {
    package let names: [String: Builtin]
    let modifiers: [String: Builtin]
    /// One may share its name with a modifier that needs an argument.
    let properties: [String: Builtin]
    let advisor: any Advisor.Type

    package init(_ builtins: [Builtin], advisor: any Advisor.Type) {
        names = Dictionary(uniqueKeysWithValues: builtins.lazy.filter { !$0.isMember }.map { ($0.name, $0) })
        modifiers = Dictionary(uniqueKeysWithValues: builtins.lazy.filter(\.isModifier).map { ($0.name, $0) })
        properties = Dictionary(
            uniqueKeysWithValues: builtins.lazy.filter { $0.isMember && !$0.isModifier }.map { ($0.name, $0) })
        self.advisor = advisor
    }
}

extension BuiltinTable: Vocabulary {
    package var allNames: [String] { names.keys + Set(modifiers.keys).union(properties.keys).map { "." + $0 } }

    package func usage(of name: String) -> BuiltinUsage? {
        guard name.hasPrefix(".") else {
            return names[name].map { if case .function = $0.form { .called } else { .read } }
        }
        let member: String = String(name.dropFirst())
        if properties[member] == nil { return modifiers[member] == nil ? nil : .called }
        return modifiers[member] == nil ? .read : .either
    }

    package func advice(for name: String) -> String? { advisor.hint(for: name) }
    package func template(for selector: String) -> String? { advisor.template(for: selector) }
}
