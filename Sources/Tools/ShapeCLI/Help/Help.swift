import ShapeLibrary

enum Help {
    static let tagline: String = "Shape is a language for 2D scenes that move."

    static var overview: String {
        let commands: [String] = ShapeCommandLine.commands.map { row($0.name, $0.summary, column: 15) }
        let codes: [String] = ExitCode.allCases.map { "  \($0.rawValue)  \($0.meaning)" }
        let lines: [String] =
            [tagline, "", "Usage: shape COMMAND [flags]", "", "Commands:"] + commands + [
                "", "Examples:", "  shape render rings.shape -o rings.png", "  shape eval 'polar(100, 90deg)'", "",
                "Exit codes:",
            ] + codes + ["", "'shape COMMAND --help' explains a command, and 'shape --version' names this release."]
        return lines.joined(separator: "\n")
    }

    static func text(for command: Command) -> String {
        var lines: [String] = [
            "Usage: \(command.usage)", "", Manual.wrap("\(command.summary) \(command.details)", indent: ""), "",
            "Flags:",
        ]
        lines += command.flags.map { row($0.usage, $0.help, column: 28) }
        lines +=
            [row("-h, --help", "Shows this text.", column: 28), "", "Examples:"] + command.examples.map { "  \($0)" }
        return lines.joined(separator: "\n")
    }

    private static func row(_ name: String, _ text: String, column: Int) -> String {
        "  " + name
            + Manual.wrap(text, indent: String(repeating: " ", count: column)).dropFirst(
                min(name.count + 2, column - 1))
    }
}
