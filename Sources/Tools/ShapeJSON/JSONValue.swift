/// JSON that a tool writes for another program.
package indirect enum JSONValue: Sendable {
    /// In order. A nil value is left out.
    package struct Fields: ExpressibleByDictionaryLiteral, Sendable {
        let all: [(name: String, value: JSONValue?)]

        package init(_ fields: [(String, JSONValue?)]) { all = fields }
        package init(dictionaryLiteral fields: (String, JSONValue?)...) { all = fields }
    }

    case null
    /// Nil is `null`.
    case string(String?)
    case number(Double?)
    case count(Int?)
    case boolean(Bool)
    case array([JSONValue])
    case object(Fields)
}
