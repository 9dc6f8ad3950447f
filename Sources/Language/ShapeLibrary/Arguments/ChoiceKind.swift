import ShapeInterpreter
import ShapeSyntax

/// An enum whose cases a script names with symbols.
protocol Choice: CaseIterable, RawRepresentable<String> {
    static var symbols: SymbolTable<Self> { get }
}

/// Threads share it, so a look-up touches nothing that is reference-counted.
struct SymbolTable<Case: CaseIterable & RawRepresentable<String>>: @unchecked Sendable {
    private let entries: UnsafeMutableBufferPointer<(hash: Int, choice: Case)>
    private let names: UnsafeMutableBufferPointer<String>

    init(aliases: KeyValuePairs<String, Case> = [:]) {
        let all: [(name: String, choice: Case)] = Case.allCases.map { ($0.rawValue, $0) } + aliases.map { ($0, $1) }
        entries = .allocate(capacity: all.count)
        _ = entries.initialize(fromContentsOf: all.map { (Value.hash(ofSymbol: $0.name), $0.choice) })
        names = .allocate(capacity: all.count)
        _ = names.initialize(fromContentsOf: all.map(\.name))
    }

    var type: ParameterType { ParameterType(listing: Array(names)) }

    func match(_ value: Value) -> Case? {
        value.kind == .symbol ? entries.first { $0.hash == value.count }?.choice : nil
    }

    /// The error leaves the aliases out, and adds what else is allowed.
    func read(_ argument: Argument, or others: [String] = []) throws -> Case {
        guard let choice = match(argument.value) else {
            throw argument.mustBe(oneOf: Case.allCases.map(\.rawValue), or: others)
        }
        return choice
    }
}

extension ParameterKind {
    static func choice<Case: Choice>(_: Case.Type) -> Self where Self == ChoiceKind<Case> { Self() }
}

struct ChoiceKind<Case: Choice>: ParameterKind {
    var type: ParameterType { Case.symbols.type }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Case { try Case.symbols.read(argument) }
}

extension Argument {
    func mustBe(oneOf names: [String], or others: [String] = []) -> any Error {
        let given: String = value.symbol ?? value.string ?? ""
        let guess: String? = names.contains(given) ? given : Spelling.closest(to: given, among: names)
        return mustBe(Spelling.list(names.map { "." + $0 } + others), hint: guess.map { "did you mean '.\($0)'?" })
    }
}
