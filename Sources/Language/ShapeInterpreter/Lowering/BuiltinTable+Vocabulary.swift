import ShapeAnalysis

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
