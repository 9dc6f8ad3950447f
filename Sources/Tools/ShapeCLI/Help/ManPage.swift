enum ManPage {
    private static let environment: KeyValuePairs<String, String> = [
        "NO_COLOR": "Turns off colour in messages.",
        "SHAPE_SIMD": "When it is off, the portable pixel loops are used. They give the same bytes.",
        "EDITOR": "The editor that :edit opens in the REPL.",
        "XDG_STATE_HOME": "The REPL keeps its history in shape/history under this folder.",
    ]

    static var text: String {
        var lines: [String] = [
            ".TH SHAPE 1 \"\" \"shape \(ShapeCommandLine.version)\" \"User Commands\"", ".SH NAME",
            "shape \\- render 2D scenes that move",
            ".SH SYNOPSIS", ".B shape", ".I COMMAND", "[flags]", ".SH DESCRIPTION", Help.tagline,
            "A scene is a pure function of its parameters and the time.", ".SH COMMANDS",
        ]
        for command in ShapeCommandLine.commands {
            lines += [
                ".SS \"\(escape(command.usage))\"",
                escape(command.summary + (command.details.isEmpty ? "" : " " + command.details)),
            ]
            lines += command.flags.flatMap { item($0.usage, $0.help) }
            lines += [".PP", ".nf"] + command.examples.map(escape) + [".fi"]
        }
        lines += [".SH EXIT STATUS"] + ExitCode.allCases.flatMap { item(String($0.rawValue), $0.meaning) }
        lines += [".SH ENVIRONMENT"] + environment.flatMap { item($0.key, $0.value) }
        return lines.joined(separator: "\n")
    }

    private static func item(_ name: String, _ text: String) -> [String] {
        [".TP", "\\fB\(escape(name))\\fR", escape(text)]
    }

    private static func escape(_ text: String) -> String {
        let replacements: [Character: String] = ["\\": "\\e", "-": "\\-", "'": "\\(aq", "…": "...", "~": "\\(ti"]
        return (text.hasPrefix(".") ? "\\&" : "") + text.map { replacements[$0] ?? String($0) }.joined()
    }
}
