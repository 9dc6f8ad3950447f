import ShapeLanguageServer

extension Flag {
    static let stdio: Flag = Flag(name: "--stdio", help: "Does nothing. Some editors pass it.")
}

extension Command {
    static var lsp: Command {
        Command(
            name: "lsp", operands: [], completion: .nothing,
            summary: "Runs the language server, for an editor to start.",
            details: "It speaks the Language Server Protocol on standard input and output.", flags: [.stdio],
            examples: ["shape lsp"]
        ) { (_: Arguments, _: Console) in LanguageServer.run(version: ShapeCommandLine.version) ? .done : .failed }
    }
}
