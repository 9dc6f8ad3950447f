import ShapeInterpreter
import ShapeSyntax

/// The built-ins' table as text: for `shape doc`, the REPL's help and the reference page.
package enum Manual {
    /// Every name, by topic.
    package static var index: String {
        Library.topics.map { (topic: Library.Topic) in
            "\(topic.title)\n" + wrap(topic.builtins.map(\.writtenName).joined(separator: " "), indent: "  ")
        }
        .joined(separator: "\n")
    }

    /// The signature, description and example of each built-in with this name. A dot before it asks for a member.
    package static func entry(for name: String) throws(Fault) -> String {
        let all: [Builtin] = Library.topics.flatMap(\.builtins)
        let bare: String = String(name.drop { $0 == "." }.prefix { $0 != "(" })
        let found: [Builtin] = all.filter { $0.name == bare && ($0.isMember || !name.hasPrefix(".")) }
        guard !found.isEmpty else {
            throw Fault(
                "there is no built-in '\(name)'",
                hint: Advice.hint(for: bare) ?? Advice.hint(for: "." + bare)
                    ?? Spelling.suggestion(for: bare, among: all.map(\.name)), cause: .options)
        }
        return found.map { (builtin: Builtin) in
            let notes: [String] = builtin.parameterNotes.map {
                "  " + wrap($0.filter { $0 != "`" }, indent: "      ").dropFirst(6)
            }
            let summary: String = wrap(builtin.summary.filter { $0 != "`" }, indent: "  ")
            let prose: [String] = [summary] + (notes.isEmpty ? [] : [""] + notes)
            let example: [String] = builtin.example.split(separator: "\n").map { "    \($0)" }
            return ([builtin.signatureText, ""] + prose + ["", "  Example:"] + example).joined(separator: "\n")
        }
        .joined(separator: "\n\n")
    }

    package static var markdown: String {
        var lines: [String] = [
            "# Built-ins", "",
            "`shape doc --markdown` writes this page, and `shape doc NAME` shows one entry. Any argument goes by position or by",
            "label. `?` marks one that may be left out, and a block after a call is its last argument unless its entry says",
            "otherwise. A name with a dot goes after a value. [The language](language.md) has the rules that they share.",
            "",
            Library.topics.map {
                "[\($0.title)](#\($0.title.lowercased().split(separator: " ").joined(separator: "-")))"
            }.joined(separator: " ·\n"),
        ]
        for topic in Library.topics {
            lines += ["", "## \(topic.title)"]
            for builtin in topic.builtins {
                let notes: [String] = builtin.parameterNotes.map { "- " + $0 }
                lines += ["", "### `\(builtin.signatureText)`", "", builtin.summary]
                lines += notes.isEmpty ? [] : [""] + notes
                lines += ["", "```shape", builtin.example, "```"]
            }
        }
        return lines.joined(separator: "\n")
    }

    package static func wrap(_ text: String, indent: String, width: Int = 80) -> String {
        var lines: [String] = []
        for word in text.split(separator: " ") {
            if let last = lines.last, last.count + 1 + word.count <= width {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append(indent + word)
            }
        }
        return lines.joined(separator: "\n")
    }
}

extension Builtin {
    package var signatureText: String { isCalled ? Signature(self).text : writtenName }

    /// A line for each parameter, with its labels and its type.
    package var parameterNotes: [String] {
        let signature: Signature = Signature(self)
        return signature.parameters.enumerated().map { (index: Int, parameter: Signature.Parameter) in
            let labels: String =
                isMember && index == 0 ? "before the dot" : Spelling.list(parameter.labels.map { "`\($0)`" })
            let takesBlockEarly: Bool = index == signature.trailingPosition && index < signature.parameters.count - 1
            let fitsBlock: Bool = parameter.typeDescription?.split(separator: " ").contains("block") ?? false
            let remark: String = takesBlockEarly && fitsBlock ? "; a block after the call goes here" : ""
            return "\(labels): \(parameter.typeDescription ?? "")\(remark)"
        }
    }
}
