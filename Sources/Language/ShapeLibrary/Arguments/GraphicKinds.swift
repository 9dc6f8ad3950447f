import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeSystem

extension ParameterKind where Self == ContentKind {
    static var content: Self { Self() }
}

/// What a modifier changes. A list of graphics is a stack of them, and nil or an empty list is nothing.
struct ContentKind: ParameterKind {
    var type: ParameterType { ParameterType("a graphic", "a list of graphics") }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Graphic? {
        try argument.value.graphic ?? call.stacked(argument)
    }
}

extension ParameterKind where Self == GraphicKind {
    static var graphic: Self { Self() }
}

/// A list of graphics is a stack of them, and nil is an empty one.
struct GraphicKind: ParameterKind {
    var type: ParameterType { ContentKind().type }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Graphic {
        try ContentKind().read(argument, in: call) ?? call.make.layers(ArenaArray())
    }
}

extension ParameterKind where Self == ChildrenKind {
    static var children: Self { Self() }
}

/// Reading it runs the block.
struct ChildrenKind: ParameterKind {
    var type: ParameterType { ParameterType("a block that makes graphics") }

    func read(_ argument: Argument, in call: Call) throws -> ArenaArray<Graphic> {
        let made: Value = try call.gather(BlockKind().read(argument, in: call))
        return try call.arena.array(call.graphics(in: argument.part(made), isResult: true))
    }
}

extension ParameterKind where Self == LayerKind {
    static var layer: Self { Self() }
}

/// A graphic, a block that makes graphics, or a paint that fills the box.
struct LayerKind: ParameterKind {
    var type: ParameterType { GraphicKind().type.or(PaintKind().type).or(ChildrenKind().type) }

    func read(_ argument: Argument, in call: Call) throws -> Graphic {
        if argument.value.isFunction { return try call.make.layers(ChildrenKind().read(argument, in: call)) }
        guard PaintKind().matches(argument.value) else { return try GraphicKind().read(argument, in: call) }
        return try call.box().modified(
            by: .fill(PaintKind().read(argument, in: call), .nonZero), origin: call.origin, in: call.arena)
    }
}
