import ShapeInterpreter
import ShapeSyntax

/// What a parameter takes. A kind is plain data and its `read` is inlined, so a call counts no references for it.
protocol ParameterKind: BitwiseCopyable {
    associatedtype Content

    var type: ParameterType { get }

    /// The argument as a body uses it, or an error that points at it and says what is allowed.
    func read(_ argument: Argument, in call: Call) throws -> Content
}

/// A kind that can be told from others before it is read.
protocol DistinctKind: ParameterKind {
    func matches(_ value: Value) -> Bool
}

/// A kind as the reference and completion show it.
struct ParameterType {
    var alternatives: [String]
    var symbols: [String]
    var subject: Signature.Subject?
    var isOptional: Bool = false

    init(_ alternatives: String..., symbols: [String] = [], subject: Signature.Subject? = nil) {
        self.subject = subject
        self.alternatives = alternatives
        self.symbols = symbols
    }

    /// Symbols that the description spells out.
    init(listing symbols: [String]) {
        alternatives = symbols.map { "`.\($0)`" }
        self.symbols = symbols
    }

    var description: String { Spelling.list(alternatives) }

    func or(_ other: ParameterType) -> ParameterType {
        var both: ParameterType = self
        both.alternatives += other.alternatives
        both.symbols += other.symbols
        return both
    }
}

extension ParameterKind {
    /// It may be left out or be nil.
    var optional: OptionalKind<Self> { OptionalKind(wrapped: self) }

    /// A value that is neither gets this kind's error.
    func or<Other: DistinctKind>(_ other: Other) -> EitherKind<Self, Other> { EitherKind(first: self, second: other) }
}

struct OptionalKind<Wrapped: ParameterKind>: ParameterKind {
    let wrapped: Wrapped

    var type: ParameterType {
        var type: ParameterType = wrapped.type
        type.isOptional = true
        return type
    }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Wrapped.Content? {
        argument.isNil ? nil : try wrapped.read(argument, in: call)
    }
}

enum Either<First, Second> {
    case first(First)
    case second(Second)
}

struct EitherKind<First: ParameterKind, Second: DistinctKind>: ParameterKind {
    let first: First
    let second: Second

    var type: ParameterType { first.type.or(second.type) }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Either<First.Content, Second.Content> {
        if second.matches(argument.value) { return .second(try second.read(argument, in: call)) }
        // `.position(.zero)` means a point, and not its x.
        if Second.self == PointKind.self, argument.value.kind == .symbol {
            return .second(try second.read(argument, in: call))
        }
        return .first(try first.read(argument, in: call))
    }
}

/// A value that reaches the body unchecked.
struct UncheckedKind: ParameterKind {
    let description: StaticString

    var type: ParameterType { ParameterType(description.description) }

    @inline(__always) func read(_ argument: Argument, in call: Call) -> Value { argument.value }
}

extension ParameterKind where Self == UncheckedKind {
    static var any: Self { Self(description: "any value") }

    /// What is allowed depends on another argument, so the body checks them together.
    static func dependent(_ description: StaticString) -> Self { Self(description: description) }

    /// `Machine.blend` checks two of these against each other.
    static var blendable: Self { dependent("a number, an angle, a point, a colour or a list of them") }
}
