/// One name of the library. Argument checks, suggestions, completion and the reference all come from this.
package struct Builtin {
    package enum Form {
        case function
        /// Called as `value.name(…)`. Its body finds the value at index 0, and the arguments after it.
        case modifier
        /// Read as `value.name`, from values of these kinds.
        case property(of: [Value.Kind])
        /// Read afresh each time, as `t` is.
        case variable
        case constant
    }

    package let form: Form
    /// As the reference shows it: `name(a, b?, c: 1)`. `a|b` gives a parameter a second label, and `a...` takes any
    /// number of arguments. Defaults are evaluated from this text.
    package let declaration: String
    package let summary: String
    /// A whole script, or one expression.
    package let example: String
    let body: (Call) throws -> Value

    package init(
        _ form: Form, _ declaration: String, _ summary: String, example: String, body: @escaping (Call) throws -> Value
    ) {
        self.form = form
        self.declaration = declaration
        self.summary = summary
        self.example = example
        self.body = body
    }

    package var name: String { String(decoding: declaration.utf8.prefix { $0 != UInt8(ascii: "(") }, as: UTF8.self) }

    /// Whether it is written after a dot. Those names have a namespace of their own.
    package var isMember: Bool {
        switch form {
        case .modifier, .property: true
        case .function, .variable, .constant: false
        }
    }
}

package struct BuiltinTable {
    package let names: [String: Builtin]
    package let members: [String: Builtin]
    /// What to write instead of a name from another tool. Members come with their dot.
    let advice: (String) -> String?

    package init(_ builtins: [Builtin], advice: @escaping (String) -> String?) {
        names = Dictionary(uniqueKeysWithValues: builtins.lazy.filter { !$0.isMember }.map { ($0.name, $0) })
        members = Dictionary(uniqueKeysWithValues: builtins.lazy.filter(\.isMember).map { ($0.name, $0) })
        self.advice = advice
    }
}

/// A built-in that a script uses, with its declaration read.
final class BuiltinEntry {
    let builtin: Builtin
    let signature: Signature
    private let defaults: [Value]

    init(_ builtin: Builtin, signature: Signature, defaults: [Value]) {
        self.builtin = builtin
        self.signature = signature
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
