/// A range of numbers or of angles.
@usableFromInline
package struct Interval: BitwiseCopyable, Equatable, Sendable {
    package var low: Double
    package var high: Double
    package var isClosed: Bool
    package var isOfAngles: Bool

    package func contains(_ value: Value) -> Bool {
        value.kind == (isOfAngles ? .angle : .number) && value.number >= low
            && (isClosed ? value.number <= high : value.number < high)
    }

    package func end(_ number: Double) -> Value { isOfAngles ? Value(degrees: number) : Value(number) }
}
