/// The steps that the interpreter's own work spends. Raising one can stop a released script at its limit.
enum Cost {
    static var builtinCall: Int { 1 }
    /// An operator on anything but two plain numbers.
    static var slowOperator: Int { 1 }
    /// A remainder that is worked out by squaring.
    static var hugeRemainder: Int { 8 }

    /// One call or one turn of a loop. Without the share for its size, a long body would make the limit too slow to
    /// matter.
    static func body(ofSize size: Int) -> Int { 1 + size / 24 }

    /// Matching arguments to parameters while the script runs.
    static func binding(_ arguments: Int, to parameters: Int) -> Int { 8 + arguments * parameters }
    /// Noting one formula for many pixels, and merging the sides of a branch.
    static var tracedFormula: Int { 6 }
    static func tracedBranch(liveSlots: Int) -> Int { 8 + liveSlots }
    static func collecting(items: Int) -> Int { 1 + items }
    static func assigning(throughKeys keys: Int) -> Int { keys }
    static func splittingString(bytes: Int) -> Int { bytes * 2 }
    static func countingCharacters(bytes: Int) -> Int { bytes / 2 }
    static func copying(items: Int) -> Int { items / 16 }
    static func indexing(names: Int) -> Int { names }
    static func copyingString(bytes: Int) -> Int { bytes / 16 }
    static func comparingFieldNames(bytes: Int) -> Int { 1 + bytes / 8 }
    static func orderingStrings(bytes: Int) -> Int { 4 + bytes / 4 }
    static func comparingStrings(bytes: Int) -> Int { bytes / 8 }
    static func comparingLists(items: Int) -> Int { 1 + items / 2 }
    static func comparingRecords(fields: Int) -> Int { 1 + fields }
    static func printingValue(stringBytes: Int) -> Int { 8 + stringBytes }
    static func printing(bytes: Int) -> Int { bytes }
}
