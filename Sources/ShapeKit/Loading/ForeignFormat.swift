/// Other programs also save `.shape` files. One plain message serves their users better than twenty syntax errors.
enum ForeignFormat {
    private static let shapeScriptWords: Set<Substring> = [
        "cube", "sphere", "cylinder", "cone", "extrude", "lathe", "loft", "hull", "mesh", "define", "option", "camera",
        "light", "detail",
        "difference", "union", "intersection", "texture", "orientation",
    ]

    /// Asked only about a text that failed to load.
    static func error(for source: String, name: String) -> ShapeError? {
        let start: Substring = source.prefix(20_000).drop(while: \.isWhitespace)
        let kind: String
        if start.hasPrefix("<") {
            kind = start.contains("<shape") ? "a shape of the Dia diagram editor" : "XML or HTML"
        } else if start.hasPrefix("version https://git-lfs") {
            kind = "a Git LFS pointer"
        } else if start.hasPrefix("{\\rtf") {
            kind = "rich text, not plain text"
        } else if isShapeScript(start) {
            kind = "a ShapeScript 3D model"
        } else {
            return nil
        }
        return ShapeError("'\(name)' is not a Shape script: it looks like \(kind)", cause: .script)
    }

    private static func isShapeScript(_ text: Substring) -> Bool {
        let lines: [[Substring]] = text.split(separator: "\n").map { $0.split(whereSeparator: \.isWhitespace) }.filter {
            !$0.isEmpty
        }
        let isOurs: Bool = lines.contains {
            ["let", "var", "func", "param"].contains($0[0]) || $0[0].hasPrefix("scene(")
        }
        return !isOurs
            && lines.contains { (words: [Substring]) in
                shapeScriptWords.contains(words[0])
                    || (["color", "size", "position"].contains(words[0])
                        && words.dropFirst().first?.first?.isNumber == true)
            }
    }
}
