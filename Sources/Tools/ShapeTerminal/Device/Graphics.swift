import ShapeSystem

/// How pictures reach a terminal.
package enum Graphics: String, CaseIterable, Sendable {
    case auto, kitty, iterm, sixel, blocks, none

    /// What the environment tells, or `auto` if the terminal must be asked.
    static var fromEnvironment: Graphics {
        let term: String = variable("TERM")
        let program: String = variable("TERM_PROGRAM")
        if term == "dumb" { return .none }
        // A multiplexer inherits the variables of a terminal whose pictures it does not pass on.
        if !variable("TMUX").isEmpty || term.hasPrefix("screen") || term.hasPrefix("tmux") { return .blocks }
        // These two would print the question.
        if term == "linux" || program == "Apple_Terminal" { return .blocks }
        if ["xterm-kitty", "xterm-ghostty"].contains(term) { return .kitty }
        if ["iTerm.app", "WezTerm", "mintty"].contains(program) || variable("LC_TERMINAL") == "iTerm2" {
            return .iterm
        }
        return .auto
    }

    static var hasTrueColor: Bool {
        ["truecolor", "24bit"].contains(variable("COLORTERM")) || variable("TERM").hasSuffix("-direct")
            || [.kitty, .iterm].contains(fromEnvironment)
    }

    private static func variable(_ name: String) -> String { environmentVariable(name) ?? "" }
}
