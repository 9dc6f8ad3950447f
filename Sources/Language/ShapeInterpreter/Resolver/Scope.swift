import ShapeSyntax

/// What a name stands for.
final class Declaration {
    enum Storage {
        case slot(Int, FunctionScope)
        case global(UnsafeMutablePointer<Global>)
        case constant(Value)
    }

    let name: Name
    let storage: Storage
    let isVariable: Bool
    /// Set for a `func`, a `shape` and a `modifier`, whose calls are checked before anything runs.
    let function: UnsafeMutablePointer<Function>?

    init(_ name: Name, _ storage: Storage, isVariable: Bool = false, function: UnsafeMutablePointer<Function>? = nil) {
        (self.name, self.storage, self.isVariable, self.function) = (name, storage, isVariable, function)
    }
}

/// The names of one block. A modifier is stored under its name with a dot before it.
final class Scope {
    let parent: Scope?
    let statements: Block
    var declarations: [String: Declaration] = [:]
    var imports: Set<Int> = []

    init(in parent: Scope?, statements: Block = []) { (self.parent, self.statements) = (parent, statements) }

    /// This scope and those around it.
    var outwards: some Sequence<Scope> { sequence(first: self, next: \.parent) }

    func find(_ name: String) -> Declaration? { declarations[name] ?? parent?.find(name) }
}

/// The slots and captures of the function being resolved, or of the script's top level.
final class FunctionScope {
    let parent: FunctionScope?
    /// A `func` may not read outer variables, since it can be called before they change. A closure may.
    let isHoisted: Bool
    private(set) var captures: [Declaration] = []
    private var captureIndexes: [ObjectIdentifier: Int] = [:]
    private(set) var slotCount: Int = 0
    /// Slots are handed out and taken back like a stack.
    var nextSlot: Int = 0 {
        didSet { slotCount = max(slotCount, nextSlot) }
    }
    /// How deep in the function's tree the resolver is.
    var nesting: Int = 0
    var loops: Int = 0
    var switches: Int = 0
    var hasCollected: Bool = false
    /// Counts what has been resolved, as a measure of the work in a body.
    var size: Int = 0

    init(in parent: FunctionScope?, isHoisted: Bool = false) { (self.parent, self.isHoisted) = (parent, isHoisted) }

    func hasHoistedScope(inside outer: FunctionScope) -> Bool {
        self !== outer && (isHoisted || parent?.hasHoistedScope(inside: outer) == true)
    }

    func reserve(_ count: Int) -> Int {
        nextSlot += count
        return nextSlot - count
    }

    func capture(_ declaration: Declaration) -> Int {
        if let index = captureIndexes[ObjectIdentifier(declaration)] { return index }
        captureIndexes[ObjectIdentifier(declaration)] = captures.count
        captures.append(declaration)
        return captures.count - 1
    }

    /// The steps for one run of what was resolved since `size` was `start`. Without the share for its size, a long
    /// body would make the step limit too slow to matter.
    func cost(since start: Int) -> Int { 1 + (size - start) / 24 }
}
