import ShapeInterpreter

/// One parameter of a built-in, by which its body reads the argument: `call[radius]`.
struct Parameter<Kind: ParameterKind>: BitwiseCopyable {
    let slot: Int
    let kind: Kind
}

/// The one parameter of a built-in that takes any number of arguments.
struct VariadicParameter {}

extension ParameterList {
    /// `"a|b"` gives it a second label. The default is source text, as the reference shows it.
    func add<Kind: ParameterKind>(_ labels: String, _ kind: Kind, default source: String? = nil) -> Parameter<Kind> {
        add(labels, kind, default: source, isTrailing: false)
    }

    /// The parameter that a block after the call goes to, however many are added after it.
    func addTrailing<Kind: ParameterKind>(_ labels: String, _ kind: Kind, default source: String? = nil) -> Parameter<
        Kind
    > {
        add(labels, kind, default: source, isTrailing: true)
    }

    /// The value before the dot of a modifier or a property. It comes first.
    func addReceiver<Kind: ParameterKind>(_ kind: Kind) -> Parameter<Kind> { add("self", kind) }

    func addVariadic(_ label: String, _ description: String) -> VariadicParameter {
        appendVariadic(
            Signature.Parameter(labels: [label], isOptional: true, defaultSource: nil, typeDescription: description))
        return VariadicParameter()
    }

    private func add<Kind: ParameterKind>(_ labels: String, _ kind: Kind, default source: String?, isTrailing: Bool)
        -> Parameter<Kind>
    {
        let type: ParameterType = kind.type
        let parameter: Signature.Parameter = Signature.Parameter(
            labels: labels.split(separator: "|").map(String.init), isOptional: type.isOptional || source != nil,
            defaultSource: source, typeDescription: type.description, symbols: type.symbols, subject: type.subject)
        return Parameter(slot: append(parameter, isTrailing: isTrailing), kind: kind)
    }
}

extension Call {
    /// Checks the argument. Some kinds spend steps or run a block, so a body reads each one once.
    subscript<Kind>(parameter: Parameter<Kind>) -> Kind.Content {
        @inline(__always) get throws { try parameter.kind.read(argument(parameter), in: self) }
    }

    @inline(__always) subscript(_: VariadicParameter) -> UnsafeBufferPointer<Value> { allValues }

    /// The argument as it was given, to point an error at it.
    @inline(__always) func argument<Kind>(_ parameter: Parameter<Kind>) -> Argument { argument(inSlot: parameter.slot) }

    /// For a parameter whose meaning depends on another argument.
    @inline(__always) func read<Declared, Kind: ParameterKind>(_ parameter: Parameter<Declared>, as kind: Kind) throws
        -> Kind.Content
    {
        try kind.read(argument(parameter), in: self)
    }

    @inline(__always) func isNil<Kind>(_ parameter: Parameter<Kind>) -> Bool { argument(parameter).isNil }

    /// Whether the call has this argument, even as nil.
    func isWritten<Kind>(_ parameter: Parameter<Kind>) -> Bool { argument(parameter).span != nil }
}
