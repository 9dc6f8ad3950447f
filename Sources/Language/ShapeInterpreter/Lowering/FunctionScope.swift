import ShapeAnalysis

/// The slots and captures of the function being lowered, or of the script's top level.
final class FunctionScope {
    let parent: FunctionScope?
    private(set) var captures: [Declaration] = []
    private var captureIndexes: [Int: Int] = [:]
    private(set) var slotCount: Int = 0
    /// Slots are handed out and taken back like a stack.
    var nextSlot: Int = 0 {
        didSet { slotCount = max(slotCount, nextSlot) }
    }
    /// How deep in the function's tree the walk is.
    var nesting: Int = 0
    var loops: Int = 0
    /// The slots of the variables that the calls and the operators being lowered read. See `LendingNode`.
    var lent: [Int] = []
    /// Nil outside any call or operator.
    var mayLend: Bool?
    /// Those that are being indexed or added to.
    var held: [Int] = []
    /// How often each slot has been changed so far.
    var changes: [Int: Int] = [:]
    var hasCollected: Bool = false
    /// Counts what has been lowered, as a measure of the work in a body.
    var size: Int = 0

    init(in parent: FunctionScope?) { self.parent = parent }

    func reserve(_ count: Int) -> Int {
        nextSlot += count
        return nextSlot - count
    }

    func capture(_ declaration: Declaration) -> Int {
        if let index = captureIndexes[declaration.index] { return index }
        captureIndexes[declaration.index] = captures.count
        captures.append(declaration)
        return captures.count - 1
    }

    /// The steps for one run of what was lowered since `size` was `start`.
    func cost(since start: Int) -> Int { Cost.body(ofSize: size - start) }
}
