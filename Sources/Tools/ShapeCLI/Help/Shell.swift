import ShapeInterpreter
import ShapeLibrary
import ShapeStrings

/// Writes each shell's completion script from the table of commands.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    func completions(for commands: [Command]) -> String {
        let lines: [String] =
            switch self {
            case .bash: Shell.bash(commands)
            case .zsh: Shell.zsh(commands)
            case .fish: Shell.fish(commands)
            }
        return lines.joined(separator: "\n")
    }

    private static func bash(_ commands: [Command]) -> [String] {
        func offer(_ words: [String]?) -> String {
            words.map { "words='\($0.joined(separator: " "))'" } ?? "compopt -o default 2>/dev/null"
        }
        var lines: [String] = [
            "_shape() {", "  local current=${COMP_WORDS[COMP_CWORD]} words=",
            "  case $COMP_CWORD:${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}:$current in",
        ]
        lines.append("    1:*) \(offer(commands.map(\.name) + ["--help", "--version"])) ;;")
        for command in commands {
            for flag in command.flags where flag.value != nil {
                lines.append(
                    "    \(flag.spellings.map { "*:\(command.name):\($0):*" }.joined(separator: "|"))) \(offer(flag.completion.words)) ;;"
                )
            }
            lines.append("    *:\(command.name):*:-*) \(offer(command.flags.flatMap(\.spellings) + ["--help"])) ;;")
            lines.append("    *:\(command.name):*) \(offer(command.completion.words)) ;;")
        }
        return lines + [
            "  esac", #"  COMPREPLY=($(compgen -W "$words" -- "$current"))"#, "}", "complete -F _shape shape",
        ]
    }

    private static func zsh(_ commands: [Command]) -> [String] {
        func action(_ completion: Command.Completion) -> String {
            completion.words.map { $0.isEmpty ? " " : "(\($0.joined(separator: " ")))" } ?? "_files"
        }
        var lines: [String] = [
            "#compdef shape", "_shape() {", "  if (( CURRENT == 2 )); then", "    local -a entries=(",
        ]
        lines += commands.map { "      " + quoted("\($0.name):\($0.summary)") }
        lines += [
            "    )", "    _describe command entries", "    return", "  fi", "  shift words", "  (( CURRENT-- ))",
            "  case $words[1] in",
        ]
        for command in commands {
            let flags: [String] = command.flags.flatMap { (flag: Flag) in
                flag.spellings.map {
                    quoted(
                        "*\($0)[\(flag.help.filter { !"[]".contains($0) })]"
                            + (flag.value.map { ":\($0):\(action(flag.completion))" } ?? ""))
                }
            }
            lines.append(
                "    \(command.name)) _arguments \((flags + [quoted("*:operand:\(action(command.completion))")]).joined(separator: " \\\n      ")) ;;"
            )
        }
        return lines + [
            "  esac", "}", #"if [[ $funcstack[1] == _shape ]]; then _shape "$@"; else compdef _shape shape; fi"#,
        ]
    }

    private static func fish(_ commands: [Command]) -> [String] {
        func offer(_ completion: Command.Completion) -> String {
            completion.words.map { "-f -a \(quoted($0.joined(separator: " ")))" } ?? "-F"
        }
        return ["complete -c shape -f"]
            + commands.flatMap { (command: Command) in
                let within: String = "complete -c shape -n '__fish_seen_subcommand_from \(command.name)'"
                let flags: [String] = command.flags.map { (flag: Flag) in
                    let short: String = flag.short.map { " -s \($0.dropFirst())" } ?? ""
                    return
                        "\(within) -l \(flag.name.dropFirst(2))\(short)\(flag.value == nil ? "" : " -r \(offer(flag.completion))") -d \(quoted(flag.help))"
                }
                return [
                    "complete -c shape -n __fish_use_subcommand -a \(command.name) -d \(quoted(command.summary))",
                    "\(within) \(offer(command.completion))",
                ] + flags
            }
    }

    private static func quoted(_ text: String) -> String { text.quotedForShell }
}

extension Command.Completion {
    /// Nil for file names.
    fileprivate var words: [String]? {
        switch self {
        case .nothing: []
        case .files: nil
        case .builtins: Set(Library.topics.flatMap(\.builtins).map(\.name)).sorted()
        case .words(let words): words
        }
    }
}
