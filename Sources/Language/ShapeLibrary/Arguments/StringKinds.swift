import ShapeInterpreter

extension ParameterKind where Self == StringKind {
    static var string: Self { Self() }
}

struct StringKind: ParameterKind {
    var type: ParameterType { ParameterType("a string") }

    func read(_ argument: Argument, in call: Call) throws -> String { try argument.string() }
}

extension ParameterKind where Self == ScannedStringKind {
    static var scannedString: Self { Self() }
}

/// A string that is about to be read through, which is paid for here.
struct ScannedStringKind: ParameterKind {
    var type: ParameterType { StringKind().type }

    func read(_ argument: Argument, in call: Call) throws -> String {
        let text: String = try argument.string()
        try call.machine.spend(Cost.scannedString + text.utf8.count * Cost.scannedByte)
        return text
    }
}

extension ParameterKind where Self == FieldNameKind {
    static var fieldName: Self { Self() }
}

/// Any key of a record. It stays a value, as records look it up.
struct FieldNameKind: ParameterKind {
    var type: ParameterType { ParameterType(Value.keyKinds) }

    func read(_ argument: Argument, in call: Call) throws -> Value {
        guard argument.value.isKey else { throw argument.mustBe(Value.keyKinds) }
        return argument.value
    }
}

extension ParameterKind where Self == CharacterKind {
    static var character: Self { Self() }
}

struct CharacterKind: ParameterKind {
    var type: ParameterType { ParameterType("a string of one character") }

    func read(_ argument: Argument, in call: Call) throws -> Character {
        guard let text = argument.value.string, text.count == 1, let character = text.first else {
            throw argument.mustBe(#"one character, such as ";""#)
        }
        return character
    }
}

extension ParameterKind where Self == WordsKind {
    static var words: Self { Self() }
}

/// A string, or a plain value as `print` shows it.
struct WordsKind: ParameterKind {
    var type: ParameterType {
        ParameterType("a string", "a number", "an angle", "a symbol", "a boolean", "a point", "a colour")
    }

    func read(_ argument: Argument, in call: Call) throws -> String {
        guard [.string, .number, .angle, .symbol, .boolean, .point, .color].contains(argument.value.kind) else {
            throw argument.mustBe("a string or a number")
        }
        return try call.machine.text(of: argument.value)
    }
}

extension ParameterKind where Self == FileKind {
    static var file: Self { Self() }
}

/// It stays an argument, since a path is relative to the file where its string was written.
struct FileKind: ParameterKind {
    var type: ParameterType { ParameterType("the path of a file", subject: .file) }

    func read(_ argument: Argument, in call: Call) throws -> Argument {
        guard argument.value.kind == .string else { throw argument.mustBe("a string") }
        return argument
    }
}

extension Argument {
    func string() throws -> String {
        guard let text = value.string else { throw mustBe("a string") }
        return text
    }
}
