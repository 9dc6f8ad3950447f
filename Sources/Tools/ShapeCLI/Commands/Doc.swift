import ShapeEngine
import ShapeLibrary
import ShapeSyntax

extension Flag {
    static let markdown: Flag = Flag(name: "--markdown", help: "Writes the whole reference as Markdown.")
    static let man: Flag = Flag(name: "--man", help: "Writes the man page of the shape command.")
}

extension Command {
    static var doc: Command {
        Command(
            name: "doc", operands: ["[NAME]"], completion: .builtins,
            summary: "Shows a built-in's signature, description and example.",
            details: "With no NAME, it lists them all.", flags: [.markdown, .man],
            examples: ["shape doc star", "shape doc .frame"]
        ) { (arguments: Arguments, console: Console) in
            try arguments.forbid(.markdown, with: .man)
            if arguments.has(.markdown) || arguments.has(.man) {
                try console.output(arguments.has(.man) ? ManPage.text : Manual.markdown)
                return .done
            }
            do {
                try console.output(
                    arguments.operands.first.map(Manual.entry) ?? Manual.index + "\n\n'shape doc NAME' shows one.")
            } catch let fault as Fault {
                throw EngineError(usage: fault.message, hint: fault.hint ?? "'shape doc' lists them all")
            }
            return .done
        }
    }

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
