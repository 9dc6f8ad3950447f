import ShapeEngine
import ShapeLibrary
import ShapeStrings
import ShapeSyntax

extension Session {
    static let banner: String = """
        Shape draws what you type. Try these, a line at a time:

            star().fill(orange)
            .rotate(90deg * t)
            :play

        Tab completes, :help explains, and Ctrl-D leaves.
        """

    func help(_ name: String) throws {
        guard !name.isEmpty else {
            let rules: String = """
                What you enter is a script that grows. A drawing is added to the scene, any
                other value is printed, and a name that is defined again is replaced where it
                stood. A line that starts with . or else extends the last entry.

                """
            return try output(([rules] + MetaCommand.all.map(Session.line)).joined(separator: "\n"))
        }
        if name == "builtins" { return try output(Manual.index) }
        if let item = draft.items.first(where: { $0.names.contains(name) || $0.names.contains("." + name) }) {
            try output((item.lead + item.code).trimmed.escapedForTerminal)
            guard Draft.builtins.contains(name) else { return }
            try output("")
        }
        let isCommand: Bool = MetaCommand.all.contains { $0.name == name }
        if isCommand || name.hasPrefix(":") {
            return try output(Session.line(for: MetaCommand.named(String(name.drop { $0 == ":" }))))
        }
        try output(Session.entry(for: name))
    }

    private static func entry(for name: String) throws(EngineError) -> String {
        do {
            return try Manual.entry(for: name)
        } catch {
            throw EngineError(error.message, hint: error.hint ?? "':help builtins' lists them all", cause: .options)
        }
    }

    private static func line(for command: MetaCommand) -> String {
        "  " + command.usage + String(repeating: " ", count: 22 - command.usage.count) + command.summary
    }
}
