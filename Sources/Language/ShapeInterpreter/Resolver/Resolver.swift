import ShapeSyntax
import ShapeSystem

/// Turns syntax into nodes: names become slots, and arguments are matched to parameters.
///
/// It notes faults and goes on. Its methods throw only when memory runs out.
final class Resolver {
    let program: Program
    let builtins: BuiltinTable
    let machine: Machine
    /// Holds the constants and keeps the nodes alive.
    let store: Arena
    let nothing: Operand
    let unset: Operand
    let fieldNames: Set<String>
    let partlyAssignedNames: Set<String>

    var faults: [Fault] = []
    var scope: Scope = Scope(in: nil)
    var function: FunctionScope = FunctionScope(in: nil)
    /// The index in `program.modules` of the file being resolved.
    var module: Int
    var exports: [Int: [String: Declaration]] = [:]
    var globals: [UnsafeMutablePointer<Global>] = []
    var entries: [String: BuiltinEntry] = [:]
    var constants: [String: Operand] = [:]
    var usedBuiltins: Set<String> = []
    /// Counts the uses and the changes of the top level's slots.
    var topLevelReads: Int = 0
    var topLevelWrites: Int = 0
    private var strings: [Int: [[UInt8]: Value]] = [:]

    init(_ program: Program, builtins: BuiltinTable, machine: Machine, store: Arena) throws {
        (self.program, self.builtins, self.machine, self.store) = (program, builtins, machine, store)
        module = program.modules.count - 1
        nothing = Operand(constant: try store.make(Value.nothing))
        unset = Operand(constant: try store.make(Value.unset))
        fieldNames = Set(program.modules.flatMap(\.tree.fieldNames))
        partlyAssignedNames = Set(program.modules.flatMap(\.tree.partlyAssignedNames))
    }

    var isAtTopLevel: Bool { scope.parent == nil }
    var isInImport: Bool { module != program.modules.count - 1 }

    func operand(_ node: Node) throws -> Operand { Operand(try store.keep(node, bytes: 64).object) }

    func constant(_ value: Value) throws -> Operand { Operand(constant: try store.make(value)) }

    func intern(_ text: String) throws -> Value {
        if let known = strings[module]?[Array(text.utf8)] { return known }
        let value: Value = try store.value(text, origin: program.modules[module].tree.statements.first?.span)
        strings[module, default: [:]][Array(text.utf8)] = value
        return value
    }

    /// Notes a fault, and gives an operand to go on with. The fault is made only if it will be shown, since finding
    /// a suggestion takes time.
    @discardableResult
    func report(_ fault: @autoclosure () -> Fault) -> Operand {
        if faults.count < Faults.most { faults.append(fault()) }
        return nothing
    }

    func sequence(_ statements: [Operand]) throws -> Operand {
        guard statements.count > 1, let last = statements.last else { return statements.first ?? nothing }
        return try operand(BlockNode(store.array(Array(statements.dropLast())), last: last))
    }

    /// Gives back the slots that `body` reserves.
    func withTemporarySlots<Output>(_ body: () throws -> Output) rethrows -> Output {
        let first: Int = function.nextSlot
        function.nesting += 1
        defer { (function.nextSlot, function.nesting) = (first, function.nesting - 1) }
        return try body()
    }

    func withScope<Output>(_ inner: Scope, _ body: () throws -> Output) rethrows -> Output {
        let outer: Scope = scope
        scope = inner
        defer { scope = outer }
        return try withTemporarySlots(body)
    }

    func declare(_ declaration: Declaration, as key: String, importedAt span: Span? = nil) {
        guard key != "_" else { return }
        guard let earlier = scope.declarations[key], earlier !== declaration else {
            scope.declarations[key] = declaration
            return
        }
        let names: [Name] = [earlier.name, declaration.name].sorted { $0.span.start < $1.span.start }
        guard let span else {
            report(
                Fault(
                    "'\(names[0].text)' is declared twice", at: declaration.name.span,
                    hint: "rename one, or use 'var' and assign to it",
                    notes: [Fault.Note("it is also declared here", at: earlier.name.span)]))
            return
        }
        report(
            Fault(
                "this import brings in '\(names[0].text)', which is already declared", at: span, hint: "rename one",
                notes: [
                    Fault.Note("one is here", at: names[0].span), Fault.Note("the other is here", at: names[1].span),
                ]))
    }
}
