import ShapeEngine
import ShapeSyntax

/// The words of a command line, sorted into operands and flags.
struct Arguments {
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    init(_ words: [String], for command: Command) throws {
        var rest: ArraySlice<String> = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            let (spelling, attached): (String, String?) = Arguments.split(word)
            guard let flag = command.flag(spelled: spelling) else {
                guard !Arguments.looksLikeFlag(word, in: command) else { throw Arguments.unknown(word, in: command) }
                operands.append(word)
                continue
            }
            guard let placeholder = flag.value else {
                guard attached == nil else { throw EngineError(usage: "\(spelling) takes no value") }
                values[flag.name] = []
                continue
            }
            guard let value = attached ?? (rest.first?.hasPrefix("--") == true ? nil : rest.popFirst()) else {
                throw EngineError(usage: "\(spelling) needs a value", hint: "write \(spelling) \(placeholder)")
            }
            values[flag.name, default: []].append(value)
        }
        let required: [String] = command.operands.filter { !$0.hasPrefix("[") }
        guard operands.count >= required.count else {
            throw EngineError(
                usage: "'shape \(command.name)' needs \(required[operands.count].filter { $0 != "…" })",
                hint: "usage: \(command.usage)")
        }
        guard operands.count <= command.operands.count || command.operands.last?.hasSuffix("…") == true else {
            throw EngineError(
                usage: "unexpected argument '\(operands[command.operands.count])'",
                hint: command.flag(spelled: "-o") == nil ? "usage: \(command.usage)" : "name the output with -o FILE")
        }
    }

    func has(_ flag: Flag) -> Bool { values[flag.name] != nil }

    func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }

    /// The last one wins.
    subscript(flag: Flag) -> String? { all(flag).last }

    /// Nil if the flag is absent. `read` gives nil for a value that is not `expected`.
    func value<Output>(_ flag: Flag, expected: String, _ read: (String) -> Output?) throws -> Output? {
        guard let text = self[flag] else { return nil }
        guard let value = read(text) else {
            throw EngineError(usage: "\(flag.name) must be \(expected), but is '\(text)'")
        }
        return value
    }

    func choice<Choice: CaseIterable & RawRepresentable<String>>(_ flag: Flag) throws -> Choice? {
        guard let text = self[flag] else { return nil }
        guard let choice = Choice(rawValue: text.lowercased()) else {
            let names: [String] = Choice.allCases.map(\.rawValue)
            throw EngineError(
                usage: "\(flag.name) must be \(Spelling.list(names)), but is '\(text)'",
                hint: Spelling.suggestion(for: text, among: names))
        }
        return choice
    }

    func forbid(_ flag: Flag, with others: Flag...) throws {
        if has(flag), let other = others.first(where: has) {
            throw EngineError(usage: "\(flag.name) and \(other.name) cannot be used together")
        }
    }

    /// `--flag=value` and `-Dvalue` hold their values.
    private static func split(_ word: String) -> (String, String?) {
        if word.hasPrefix("--"), let equals = word.firstIndex(of: "=") {
            return (String(word[..<equals]), String(word[equals...].dropFirst()))
        }
        guard word.hasPrefix("-"), !word.hasPrefix("--"), word.count > 2 else { return (word, nil) }
        let value: Substring = word.dropFirst(2)
        return (String(word.prefix(2)), String(value.first == "=" ? value.dropFirst() : value))
    }

    /// A negative number is an operand, and so is code that starts with a minus.
    private static func looksLikeFlag(_ word: String, in command: Command) -> Bool {
        word.hasPrefix("--")
            || (word.hasPrefix("-") && word.dropFirst().first?.isLetter == true && command.operands != ["CODE"])
    }

    private static func unknown(_ word: String, in command: Command) -> EngineError {
        let typed: String = String(word.prefix { $0 != "=" })
        let names: [String] = command.flags.map { String($0.name.dropFirst(2)) }
        let bare: String = String(typed.drop { $0 == "-" })
        let guess: String? =
            names.first { bare.count > 1 && $0.hasPrefix(bare) } ?? Spelling.closest(to: bare, among: names)
        return EngineError(
            usage: "'shape \(command.name)' has no flag '\(typed)'",
            hint: guess.map { "did you mean '--\($0)'?" } ?? "'shape \(command.name) --help' lists its flags")
    }
}
