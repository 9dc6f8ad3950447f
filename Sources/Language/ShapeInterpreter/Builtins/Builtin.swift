/// One name of the library. Argument checks, suggestions, completion and the reference all come from this.
package final class Builtin {
    package enum Form {
        case function
        /// Called as `value.name(…)`. Its first parameter is that value.
        case modifier
        /// Read as `value.name`, from values of these kinds.
        case property(of: [Value.Kind])
        /// Read afresh each time, as `t` is.
        case variable
        case constant
    }

    package typealias Body = (Call) throws -> Value

    package let form: Form
    package let name: String
    package let summary: String
    /// A whole script, or one expression.
    package let example: String
    private let declare: (ParameterList) -> Body

    /// A script uses few of the built-ins, so none is declared until it is needed.
    private(set) lazy var declaration: (parameters: ParameterList, body: Body) = {
        let parameters: ParameterList = ParameterList()
        let body: Body = declare(parameters)
        return (parameters, body)
    }()

    /// `declare` adds the parameters in their order, and returns the body that reads them.
    package init(
        _ form: Form, _ name: String, _ summary: String, example: String, declare: @escaping (ParameterList) -> Body
    ) {
        self.form = form
        self.name = name
        self.summary = summary
        self.example = example
        self.declare = declare
    }

    var body: Body { declaration.body }

    /// A member's comes with its dot.
    package var writtenName: String { (isMember ? "." : "") + name }

    /// Whether it is written with parentheses.
    package var isCalled: Bool { if case .function = form { true } else { isModifier } }

    var isModifier: Bool { if case .modifier = form { true } else { false } }

    /// The kinds of value that have it as a property.
    var owners: [Value.Kind] { if case .property(let kinds) = form { kinds } else { [] } }

    /// Whether it is written after a dot. Those names have a namespace of their own.
    package var isMember: Bool {
        switch form {
        case .modifier, .property: true
        case .function, .variable, .constant: false
        }
    }
}

/// A built-in that a script uses, with its declaration read.
final class BuiltinEntry {
    let builtin: Builtin
    let signature: Signature
    let body: Builtin.Body
    private let defaults: [Value]

    init(_ builtin: Builtin, signature: Signature, defaults: [Value]) {
        self.builtin = builtin
        self.signature = signature
        body = builtin.body
        self.defaults = defaults
    }

    func defaultValue(at index: Int) -> Value { index < defaults.count ? defaults[index] : .nothing }
}

extension Value {
    var builtin: BuiltinEntry? {
        kind == .builtin ? Unmanaged<BuiltinEntry>.fromOpaque(address).takeUnretainedValue() : nil
    }

    /// The caller keeps the entry alive.
    init(_ entry: BuiltinEntry) { self.init(.builtin, address: Unmanaged.passUnretained(entry).toOpaque()) }
}
