import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

/// Where a call and each of its arguments stand, for messages.
@usableFromInline
final class CallSite {
    let entry: BuiltinEntry
    private var spans: [Int: Span] = [:]
    /// The parameter that a block after the call went to.
    let trailingPlace: Int?
    /// Whether the value before the dot goes back into a variable.
    var isChange: Bool = false
    var findings: CallFindings = CallFindings()

    init(_ entry: BuiltinEntry, span: Span, arguments: [ArgumentShape], places: [Int?]) {
        self.entry = entry
        trailingPlace = arguments.last?.isTrailing == true ? places.last ?? nil : nil
        for (argument, place) in zip(arguments, places) {
            // The value before a dot may span many lines, so its errors point at the modifier.
            if let place { spans[place] = place == 0 && entry.signature.isModifier ? span : argument.span }
        }
    }

    func span(ofParameter index: Int) -> Span? { spans[index] }
}

/// What the body of a built-in sees. An optional argument that was left out is nil.
@usableFromInline
package struct Call {
    @usableFromInline package let machine: Machine
    @usableFromInline let slots: UnsafeMutablePointer<Value>
    @usableFromInline let count: Int
    @usableFromInline let site: Unmanaged<CallSite>
    /// The name of the built-in, where it is called.
    @usableFromInline package let span: Span

    @inlinable package var arena: Arena { machine.arena }

    @inlinable package func argument(inSlot index: Int) -> Argument {
        precondition(index < count)
        return Argument(value: slots[index], index: index, site: site)
    }

    package var findings: CallFindings { site.takeUnretainedValue().findings }

    /// Lets a modifier change the value before its dot, inside the variable that holds it.
    package func change(_ body: (inout Value) throws -> Value) throws -> Value {
        guard site.takeUnretainedValue().isChange else {
            throw Fault(
                "\(site.takeUnretainedValue().entry.signature.title) changes the value before it, so that must be in a 'var'",
                hint: "write: var items = …")
        }
        var target: Value = slots[0]
        defer { slots[0] = target }
        return try body(&target)
    }

    /// Every argument, for a built-in that takes any number of them.
    @inlinable package var allValues: UnsafeBufferPointer<Value> { UnsafeBufferPointer(start: slots, count: count) }

    /// Runs a block as a function: several graphics become one stack.
    @inlinable package func run(_ block: Value, _ first: Value = .unset, _ second: Value = .unset) throws -> Value {
        let given: Int = first.kind == .unset ? 0 : second.kind == .unset ? 1 : 2
        return try machine.callBlock(block, first, second, count: given, above: slots + count, at: span, asList: false)
    }

    /// Runs a block for what it collects: one value, a list of them, or nil.
    package func gather(_ block: Value) throws -> Value {
        try machine.callBlock(block, .unset, .unset, count: 0, above: slots + count, at: span, asList: true)
    }
}

@usableFromInline
package struct Argument {
    @usableFromInline package let value: Value
    @usableFromInline let index: Int
    @usableFromInline let site: Unmanaged<CallSite>

    @inlinable init(value: Value, index: Int, site: Unmanaged<CallSite>) {
        self.value = value
        self.index = index
        self.site = site
    }

    @inlinable package var isNil: Bool { value.kind == .nothing }

    /// Nil if the call left it out.
    package var span: Span? { site.takeUnretainedValue().span(ofParameter: index) }

    /// Whether it is written as a block after the call.
    package var isTrailingBlock: Bool { site.takeUnretainedValue().trailingPlace == index }

    /// A part of this argument, such as an item, whose errors point at the whole.
    @inlinable package func part(_ value: Value) -> Argument { Argument(value: value, index: index, site: site) }

    package var builtinName: String { site.takeUnretainedValue().entry.builtin.name }

    /// "'radius' of 'circle'".
    package var subject: String {
        let signature: Signature = site.takeUnretainedValue().entry.signature
        if signature.isVariadic { return "each argument of \(signature.title)" }
        if signature.isModifier, index == 0 { return "the value before '.\(signature.name ?? "")'" }
        return "'\(signature.parameters[index].labels[0])' of \(signature.title)"
    }

    /// The error for an argument that is not what is allowed. With a kind, it can mend `.zero` and the like.
    package func mustBe(_ allowed: String, hint: String? = nil, wanting kind: Value.Kind? = nil) -> any Error {
        let fault: Fault = Fault("\(subject) must be \(allowed), but this is \(value.brief)", at: span, hint: hint)
        return kind.map { fault.respelling(value, as: $0) } ?? fault
    }
}
