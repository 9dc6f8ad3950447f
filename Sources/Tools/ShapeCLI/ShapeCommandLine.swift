import ShapeEngine
import ShapeSyntax
import ShapeSystem

package enum ShapeCommandLine {
    static let version: String = "1.1.0"

    /// Help, completions and the man page all come from this table.
    static var commands: [Command] {
        [.render, .eval, .repl, .show, .studio, .check, .test, .format, .info, .pick, .lsp, .doc, .completions]
    }

    /// The first word is the program's name. Gives the exit code.
    package static func run(_ words: [String]) -> Int32 {
        let console: Console = Console()
        do {
            // Swift's runtime gives no words at all if it cannot read them, which must not pass for a bare `shape`.
            guard !words.isEmpty else {
                throw EngineError("cannot read the command line", hint: "mount /proc", cause: .system)
            }
            return try dispatch(Array(words.dropFirst()), console: console).rawValue
        } catch {
            return console.report(failure: error).rawValue
        }
    }

    private static func dispatch(_ words: [String], console: Console) throws -> ExitCode {
        let first: String = words.first ?? "repl"
        switch first {
        case "--version", "-V", "version": try console.output("shape \(version)")
        case "--help", "-h", "help":
            try console.output(words.dropFirst().first.map { try Help.text(for: command(named: $0)) } ?? Help.overview)
        default:
            // `shape --graphics none` is the REPL with a flag.
            let isBareREPL: Bool =
                words.isEmpty
                || commands.contains {
                    $0.name == "repl" && $0.flag(spelled: String(first.prefix { $0 != "=" })) != nil
                }
            let command: Command = try command(named: isBareREPL ? "repl" : first)
            let rest: [String] = isBareREPL ? words : Array(words.dropFirst())
            if rest.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" }) {
                try console.output(Help.text(for: command))
                return .done
            }
            let arguments: Arguments = try Arguments(rest, for: command)
            try console.configure(with: arguments)
            return try command.run(arguments, console)
        }
        return .done
    }

    private static func command(named name: String) throws -> Command {
        if let command = commands.first(where: { $0.name == name }) { return command }
        let synonyms: [String: String] = [
            "run": "render", "build": "render", "export": "render", "play": "show", "lint": "check", "docs": "doc",
        ]
        let hint: String? =
            FilePath.extension(of: name) == "shape"
            ? "write: shape render \(name)"
            : synonyms[name].map { "did you mean '\($0)'?" }
                ?? Spelling.suggestion(for: name, among: commands.map(\.name) + ["--help", "--version"])
        throw EngineError(
            usage: "there is no \(name.hasPrefix("-") ? "flag" : "command") '\(name)'",
            hint: hint ?? "'shape --help' lists the commands")
    }
}

extension EngineError {
    init(usage message: String, hint: String? = nil) { self.init(message, hint: hint, cause: .options) }
}
