extension Flag {
    static let check: Flag = Flag(name: "--check", help: "Writes nothing, and fails if a script would change.")
    static let fix: Flag = Flag(name: "--fix", help: "First applies the edits that errors carry. This runs the script.")
}

extension Command {
    static var format: Command {
        Command(
            name: "format", operands: ["PATH…"], summary: "Rewrites scripts in the one style.",
            details:
                "A PATH is a script, a folder that is searched for scripts, or - to go from standard input to standard output. It changes only spaces and line ends, and leaves a script with a syntax error as it is.",
            flags: [.check, .fix, .root, .diagnostics, .quiet],
            examples: ["shape format scenes", "shape format . --check", "shape format pasted.shape --fix"]
        ) { (arguments: Arguments, console: Console) in
            let rewriter: Rewriter = Rewriter(arguments: arguments, console: console)
            var code: ExitCode = .done
            for path in try ScriptBatch.scripts(among: arguments.operands) {
                do {
                    try rewriter.rewrite(path)
                } catch {
                    code = max(code, console.report(failure: error))
                }
            }
            return code
        }
    }
}
