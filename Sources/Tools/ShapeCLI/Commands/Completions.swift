import ShapeEngine

extension Command {
    static var completions: Command {
        Command(
            name: "completions", operands: ["SHELL"], completion: .words(Shell.allCases.map(\.rawValue)),
            summary: "Writes tab completions for bash, zsh or fish.", flags: [],
            examples: [
                "source <(shape completions bash)", "shape completions fish > ~/.config/fish/completions/shape.fish",
            ]
        ) { (arguments: Arguments, console: Console) in
            guard let shell = Shell(rawValue: arguments.operands[0]) else {
                throw EngineError(usage: "the shell must be bash, zsh or fish, but is '\(arguments.operands[0])'")
            }
            try console.output(shell.completions(for: ShapeCommandLine.commands))
            return .done
        }
    }
}
