import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

/// Turns analysed statements into nodes: declarations get slots, and arguments are matched to parameters.
///
/// It passes over what the analysis has reported, notes faults in arguments, and goes on. Its methods throw only when
/// memory runs out.
final class Lowering {
    /// Where a declaration's value is kept.
    enum Storage {
        case slot(Int, FunctionScope)
        case global(UnsafeMutablePointer<Global>)
        case constant(Value)
    }

    let program: Program
    let builtins: BuiltinTable
    let machine: Machine
    /// Holds the constants and keeps the nodes alive.
    let store: Arena
    let nothing: Operand
    let unset: Operand

    var faults: [Fault] = []
    /// The program's, or that of an expression from outside it.
    var analysis: Analysis
    var storage: [ObjectIdentifier: Storage] = [:]
    /// For each `func`, `shape` and `modifier`, whose calls are checked before anything runs.
    var code: [ObjectIdentifier: UnsafeMutablePointer<Function>] = [:]
    var function: FunctionScope = FunctionScope(in: nil)
    var isAtTopLevel: Bool = true
    /// The index in `program.modules` of the file being lowered.
    var module: Int
    var importedModules: Set<Int> = []
    var globals: [UnsafeMutablePointer<Global>] = []
    var entries: [ObjectIdentifier: BuiltinEntry] = [:]
    var constants: [String: Operand] = [:]
    /// The calls such as `list.removeLast()` whose item is dropped.
    var unusedChanges: Set<Span> = []
    var usedBuiltins: Set<String> = []
    var topLevel: TopLevelVariables = TopLevelVariables()
    private var strings: [Int: [[UInt8]: Value]] = [:]

    init(_ program: Program, builtins: BuiltinTable, machine: Machine, store: Arena) throws {
        self.program = program
        self.builtins = builtins
        self.machine = machine
        self.store = store
        analysis = program.analysis
        module = program.modules.count - 1
        nothing = Operand(constant: try store.make(Value.nothing))
        unset = Operand(constant: try store.make(Value.unset))
    }

    var isInImport: Bool { module != program.modules.count - 1 }

    func operand(_ node: Node) throws -> Operand { Operand(try store.keep(node, bytes: 64).object) }

    func constant(_ value: Value) throws -> Operand { Operand(constant: try store.make(value)) }

    func intern(_ text: String) throws -> Value {
        if let known = strings[module]?[Array(text.utf8)] { return known }
        let value: Value = try store.value(text, origin: program.modules[module].statements.first?.span)
        strings[module, default: [:]][Array(text.utf8)] = value
        return value
    }

    func report(_ fault: Fault) {
        if faults.count < Faults.most { faults.append(fault) }
    }

    func sequence(_ statements: [Operand]) throws -> Operand {
        guard statements.count > 1, let last = statements.last else { return statements.first ?? nothing }
        return try operand(BlockNode(store.array(Array(statements.dropLast())), last: last))
    }

    /// Gives back the slots that `body` reserves.
    func withTemporarySlots<Output>(_ body: () throws -> Output) rethrows -> Output {
        let first: Int = function.nextSlot
        function.nesting += 1
        defer {
            function.nextSlot = first
            function.nesting -= 1
        }
        return try body()
    }

    func withinBlock<Output>(_ body: () throws -> Output) rethrows -> Output {
        let wasAtTopLevel: Bool = isAtTopLevel
        isAtTopLevel = false
        defer { isAtTopLevel = wasAtTopLevel }
        return try withTemporarySlots(body)
    }

    func keep(_ name: Name, in place: Storage) {
        if let declaration = analysis.declaration(at: name.span) { storage[ObjectIdentifier(declaration)] = place }
    }

    func lower(_ lone: LoneExpression) throws -> Operand {
        let outer: Analysis = analysis
        analysis = lone.analysis
        defer { analysis = outer }
        return try withTemporarySlots { try lower(lone.expression) }
    }
}
