struct Command {
    /// What the shell should offer for an operand or for a flag's value.
    enum Completion: Sendable {
        case nothing
        case files
        case builtins
        case words([String])
    }

    let name: String
    /// As usage shows them. `[X]` may be left out, and `X…` may repeat.
    let operands: [String]
    var completion: Completion = .files
    let summary: String
    var details: String = ""
    let flags: [Flag]
    let examples: [String]
    let run: (Arguments, Console) throws -> ExitCode

    var usage: String { (["shape", name] + operands + (flags.isEmpty ? [] : ["[flags]"])).joined(separator: " ") }

    func flag(spelled word: String) -> Flag? { flags.first { $0.spellings.contains(word) } }
}
