import ShapeSyntax

/// A child of a node. A local, a constant, or a local times one constant plus another, is worked out without a call.
struct Operand: BitwiseCopyable {
    private let node: Unmanaged<Node>?
    /// All ones for a local and zero for a constant, so one sum gives the address of either.
    private var mask: UInt
    private var offset: UInt
    /// With both a node and a local, the node gives `local * scale + shift` whenever that is a finite number.
    private var scale: Double = 1
    /// Adding -0 changes no number.
    private var shift: Double = -0.0

    /// The caller keeps the node alive.
    init(_ node: Node) {
        self.node = .passUnretained(node)
        mask = 0
        offset = 0
    }

    init(slot: Int) {
        node = nil
        mask = .max
        offset = UInt(bitPattern: slot * MemoryLayout<Value>.stride)
    }

    init(constant: UnsafePointer<Value>) {
        node = nil
        mask = 0
        offset = UInt(bitPattern: constant)
    }

    @inline(__always) func evaluate(_ frame: CallFrame) throws -> Value {
        guard let node else { return load(from: frame) }
        if mask != 0, case let local = load(from: frame), local.isNumber {
            let result: Double = local.number * scale + shift
            if abs(result) <= .greatestFiniteMagnitude { return Value(result) }
        }
        return try node._withUnsafeGuaranteedRef { try $0.evaluate(frame) }
    }

    @inline(__always) private func load(from frame: CallFrame) -> Value {
        UnsafePointer<Value>(bitPattern: (UInt(bitPattern: frame.slots) & mask) &+ offset).unsafelyUnwrapped.pointee
    }

    var constantNumber: Double? {
        guard node == nil, mask == 0, let value = UnsafePointer<Value>(bitPattern: offset)?.pointee else { return nil }
        return value.isNumber ? value.number : nil
    }

    /// Gives the operand of `left operation right` its short cut, where that rounds exactly as the nodes do.
    func withShortCut(for operation: BinaryOperator, _ left: Operand, _ right: Operand) -> Operand {
        let isLocalFirst: Bool = right.constantNumber != nil
        let term: Operand = isLocalFirst ? left : right
        guard let constant = right.constantNumber ?? left.constantNumber, term.mask != 0,
            term.shift.bitPattern == (-0.0).bitPattern
        else { return self }
        var result: Operand = self
        switch operation {
        case .multiply where term.node == nil: result.scale = constant
        case .add:
            result.scale = term.scale
            result.shift = constant
        case .subtract: (result.scale, result.shift) = isLocalFirst ? (term.scale, -constant) : (-term.scale, constant)
        default: return self
        }
        result.mask = term.mask
        result.offset = term.offset
        return result
    }
}
