import ShapeEngine
import ShapeSyntax

/// A command that starts with a colon. Dispatch, help and completion all come from this table.
struct MetaCommand {
    let name: String
    /// As help shows it. One in brackets may be left out.
    var operand: String = ""
    let summary: String
    let run: (Session, String) throws -> Void

    static var all: [MetaCommand] {
        [
            MetaCommand(
                name: "time", operand: "[T]", summary: "moves the clock to 1.5, 1.5s, 250ms or a marker, and redraws",
                run: { try $0.setTime($1) }),
            MetaCommand(
                name: "play", summary: "plays in place; space pauses, arrows scrub, q ends", run: { try $0.play($1) }),
            MetaCommand(name: "show", summary: "draws the scene", run: { try $0.showScene($1) }),
            MetaCommand(
                name: "try", operand: "CODE", summary: "draws CODE over the scene without keeping it",
                run: { try $0.tryCode($1) }),
            MetaCommand(
                name: "set", operand: "[NAME=VALUE]", summary: "sets a parameter, or lists them all",
                run: { try $0.setParameter($1) }),
            MetaCommand(name: "list", summary: "shows the script", run: { try $0.list($1) }),
            MetaCommand(
                name: "undo", summary: "takes back the last entry or change",
                run: { try $0.undoLast($1) }),
            MetaCommand(name: "clear", summary: "drops the drawings", run: { try $0.clear($1) }),
            MetaCommand(name: "reset", summary: "drops everything", run: { $0.reset($1) }),
            MetaCommand(
                name: "load", operand: "FILE", summary: "replaces the script with a file", run: { try $0.load($1) }),
            MetaCommand(
                name: "save", operand: "[FILE]", summary: "writes the script; --force replaces another file",
                run: { try $0.save($1) }),
            MetaCommand(name: "edit", summary: "opens the script in $EDITOR", run: { try $0.edit($1) }),
            MetaCommand(
                name: "render", operand: "FILE [flags]",
                summary: "writes a picture or a movie, as 'shape render' does", run: { try $0.render($1) }),
            MetaCommand(
                name: "pick", operand: "X,Y", summary: "lists the shapes under a point", run: { try $0.pick($1) }),
            MetaCommand(
                name: "help", operand: "[NAME]",
                summary: "explains a built-in; ':help builtins' lists them", run: { try $0.help($1) }),
            MetaCommand(name: "quit", summary: "leaves, as Ctrl-D does", run: { $0.quit($1) }),
        ]
    }

    var usage: String { ":" + name + (operand.isEmpty ? "" : " " + operand) }

    /// Inside an entry, a colon may also start the last part of `a ? b : c`.
    static func isCommand(_ line: String, interruptsCode: Bool) -> Bool {
        guard line.drop(while: \.isWhitespace).first == ":" else { return false }
        return !interruptsCode || all.contains { $0.name == split(line.trimmed).name }
    }

    static func split(_ line: String) -> (name: String, operand: String) {
        let name: Substring = line.dropFirst().prefix { !$0.isWhitespace }
        return (String(name), String(line.dropFirst(1 + name.count).drop(while: \.isWhitespace)))
    }

    /// Any start of a name will do, if it fits only one.
    static func named(_ name: String) throws(EngineError) -> MetaCommand {
        let full: String = ["exit": "quit", "?": "help", "doc": "help"][name] ?? name
        let matches: [MetaCommand] = all.filter { !full.isEmpty && $0.name.hasPrefix(full) }
        guard matches.count != 1 else { return matches[0] }
        let hint: String? =
            matches.isEmpty
            ? Spelling.suggestion(for: name, among: all.map(\.name), prefix: ":")
            : "did you mean \(Spelling.list(matches.map { "':\($0.name)'" }))?"
        throw EngineError("there is no command ':\(name)'", hint: hint ?? "':help' lists the commands", cause: .options)
    }
}

extension Session {
    func perform(_ line: String) throws {
        let (name, operand): (String, String) = MetaCommand.split(line)
        let command: MetaCommand = try MetaCommand.named(name)
        guard !operand.isEmpty || command.operand.isEmpty || command.operand.hasPrefix("[") else {
            throw EngineError(
                "':\(command.name)' needs \(command.operand.prefix { $0 != " " })", hint: "usage: \(command.usage)",
                cause: .options)
        }
        guard operand.isEmpty || !command.operand.isEmpty else {
            throw EngineError("':\(command.name)' takes nothing after it", cause: .options)
        }
        try command.run(self, operand)
    }
}
