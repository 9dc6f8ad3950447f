indirect enum JSONValue {
    /// Nil is `null`.
    case string(String?)
    case number(Double?)
    case boolean(Bool)
    case array([JSONValue])
    case object(KeyValuePairs<String, JSONValue>)

    static func count(_ number: Int?) -> JSONValue { .number(number.map(Double.init)) }
}
