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
            let prose: [String] = ([builtin.summary] + builtin.parameterNotes).map {
                wrap($0.filter { $0 != "`" }, indent: "  ")
            }
            let example: [String] = builtin.example.split(separator: "\n").map { "    \($0)" }
            return ([builtin.signatureText, ""] + prose + ["", "  Example:"] + example).joined(separator: "\n")
        }
        .joined(separator: "\n\n")
    }

    package static var markdown: String {
        var lines: [String] = [
            "# Built-ins", "",
            "`shape doc --markdown` writes this page, and `shape doc NAME` shows one entry. Any argument goes by position or by",
            "label. `?` marks one that may be left out, and a block after a call is its last argument. A name with a dot goes",
            "after a value. [The language](language.md) has the rules that they share.", "",
            Library.topics.map {
                "[\($0.title)](#\($0.title.lowercased().split(separator: " ").joined(separator: "-")))"
            }.joined(separator: " ·\n"),
        ]
        for topic in Library.topics {
            lines += ["", "## \(topic.title)"]
            for builtin in topic.builtins {
                lines += [
                    "", "### `\(builtin.signatureText)`", "",
                    ([builtin.summary] + builtin.parameterNotes).joined(separator: "\n"),
                ]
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
    fileprivate var writtenName: String { (isMember ? "." : "") + name }

    private var ownParameters: ArraySlice<Signature.Parameter> {
        Signature(self).parameters.dropFirst(isMember ? 1 : 0)
    }

    /// The declaration with only the first label of each parameter.
    fileprivate var signatureText: String {
        var isInAlias: Bool = false
        return (isMember ? "." : "")
            + declaration.filter { (character: Character) in
                isInAlias = character == "|" || (isInAlias && character.isLetter)
                return !isInAlias
            }
    }

    fileprivate var parameterNotes: [String] {
        let aliases: [String] = ownParameters.filter { $0.labels.count > 1 }.map {
            "`\($0.labels[1]):` for `\($0.labels[0]):`"
        }
        let choices: [String] = ownParameters.compactMap { (parameter: Signature.Parameter) in
            let symbols: [String] = Symbols.names(forParameter: parameter.labels[0], of: name)
            return symbols.count < 2
                ? nil : "`\(parameter.labels[0])` may be \(Spelling.list(symbols.map { "`.\($0)`" }))."
        }
        return choices + (aliases.isEmpty ? [] : ["It also takes \(Spelling.list(aliases, joinedBy: "and"))."])
    }
}
