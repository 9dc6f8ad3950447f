import ShapeEngine
import ShapeSyntax

/// An output's name with places for cells, such as `out/{slug}.png`. `{#}` is the row's number, and `{{` and `}}` are braces.
struct NameTemplate {
    static let rowNumber: String = "#"

    private let destination: Destination
    private(set) var columns: [String] = []

    init(_ destination: Destination, columns known: [String]) throws(EngineError) {
        self.destination = destination
        var named: [String] = []
        _ = try filled { (column: String) throws(EngineError) in
            guard known.contains(column) || column == NameTemplate.rowNumber else {
                throw EngineError(
                    "the output's name has {\(column)}, but there is no such column",
                    hint: Spelling.choices(for: column, among: known), cause: .options)
            }
            named.append(column)
            return ""
        }
        guard !named.isEmpty else {
            throw EngineError(
                "with --each, the output needs a name for each row",
                hint: "put a column into it, as in -o 'out/{\(known.first ?? "#")}.png', or {#} for the row's number",
                cause: .options)
        }
        // Row 1's frame 10 would be row 11's frame 0.
        if case .series(let pattern) = destination, pattern.prefix.hasSuffix("}") || pattern.suffix.hasPrefix("{") {
            throw EngineError(
                "a column next to the frame's number could give two rows one name", hint: "put a - or a / between them",
                cause: .options)
        }
        columns = named
    }

    /// A cell never adds a folder, hides a file or names standard output.
    func destination(_ cell: (String) -> String?) throws(EngineError) -> Destination {
        try filled { (column: String) throws(EngineError) in
            guard let text = cell(column), !text.allSatisfy(\.isWhitespace) else {
                throw EngineError("the output's name needs '\(column)', which is empty", cause: .script)
            }
            let scalars: [Unicode.Scalar] = text.unicodeScalars.enumerated().map {
                (index: Int, scalar: Unicode.Scalar) in
                let isControl: Bool = scalar.properties.generalCategory == .control || scalar.properties.isBidiControl
                return isControl || scalar == "/" || scalar == "\\" || (index == 0 && (scalar == "." || scalar == "-"))
                    ? "_" : scalar
            }
            return String(String.UnicodeScalarView(scalars))
        }
    }

    /// The frame's number has its place already, so a percent sign in a cell stays one.
    private func filled(_ cell: (String) throws(EngineError) -> String) throws(EngineError) -> Destination {
        switch destination {
        case .file(let path): .file(try NameTemplate.fill(path, cell))
        case .series(let pattern):
            .series(
                FramePattern(
                    prefix: try NameTemplate.fill(pattern.prefix, cell), digits: pattern.digits,
                    suffix: try NameTemplate.fill(pattern.suffix, cell)))
        }
    }

    private static func fill(_ template: String, _ cell: (String) throws(EngineError) -> String) throws(EngineError)
        -> String
    {
        var (result, rest): (String, Substring) = ("", template[...])
        while let character = rest.popFirst() {
            if character == "{" || character == "}", rest.first == character {
                result.append(rest.removeFirst())
            } else if character == "{" {
                guard let end = rest.firstIndex(of: "}") else {
                    throw EngineError(
                        "a { in the output's name is never closed", hint: "write {{ for the brace itself",
                        cause: .options)
                }
                result += try cell(String(rest[..<end]))
                rest = rest[end...].dropFirst()
            } else {
                result.append(character)
            }
        }
        return result
    }
}
