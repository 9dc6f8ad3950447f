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
}
