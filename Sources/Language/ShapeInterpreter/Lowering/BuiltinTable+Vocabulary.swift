import ShapeAnalysis

extension BuiltinTable: Vocabulary {
    package var allNames: [String] { names.keys + members.keys.map { "." + $0 } }

    package func usage(of name: String) -> BuiltinUsage? {
        switch (name.hasPrefix(".") ? members[String(name.dropFirst())] : names[name])?.form {
        case .function, .modifier: .called
        case .property, .variable, .constant: .read
        case nil: nil
        }
    }

    package func advice(for name: String) -> String? { advice(name) }
}
