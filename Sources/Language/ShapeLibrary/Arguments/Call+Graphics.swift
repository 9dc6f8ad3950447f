import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Value {
    @inline(__always) init(_ graphic: Graphic) { self.init(.graphic, address: graphic.record.address) }

    @inline(__always) var graphic: Graphic? {
        payload(.graphic, as: Graphic.Record.self).map { Graphic(record: Stored(address: $0)) }
    }

    var gradient: Stored<GradientRecipe>? { payload(.gradient, as: GradientRecipe.self).map { Stored(address: $0) } }
}

extension Argument {
    @inline(__always) func brush() throws -> Brush {
        if let gradient = value.gradient { return .gradient(gradient) }
        return .color(try color(or: " or a gradient"))
    }
}

extension Call {
    @inline(__always) var origin: SourceMark { machine.mark(at: span) }
    @inline(__always) var make: GraphicMaker { GraphicMaker(arena: arena, origin: origin) }

    @inline(__always) func figure(_ figure: Figure, width: Double? = nil, height: Double? = nil) throws -> Value {
        Value(try make.figure(figure, Sizing(width: width, height: height)))
    }

    /// A figure that is as wide and as high as twice the radius at `index`, if there is one.
    @inline(__always) func figure(_ figure: Figure, radius index: Int) throws -> Value {
        let side: Double? = try optionalSize(index).map { 2 * $0 }
        return try self.figure(figure, width: side, height: side)
    }

    /// Applies a modifier to the value before the dot. Nil stays nil, so `during(…) { … }` can be modified.
    @inline(__always) func modify(_ modifier: Modifier) throws -> Value {
        guard let content = try self[0].value.graphic ?? stacked(self[0]) else { return .nothing }
        return Value(try content.modified(by: modifier, origin: origin, in: arena))
    }

    /// A list of graphics is a stack of them, and nil is an empty one.
    @inline(__always) func graphic(_ argument: Argument) throws -> Graphic {
        try argument.value.graphic ?? stacked(argument) ?? make.layers(ArenaArray())
    }

    /// The graphics that the block at `index` makes.
    func children(_ index: Int) throws -> ArenaArray<Graphic> {
        try arena.array(graphics(in: self[index].part(gather(self[index].block())), isResult: true))
    }

    /// A graphic, a block that makes graphics, or a paint that fills the box.
    func graphicOrPaint(_ index: Int) throws -> Graphic {
        if self[index].value.isFunction { return try make.layers(children(index)) }
        guard [.color, .gradient, .symbol].contains(self[index].value.kind) else { return try graphic(self[index]) }
        return try box().modified(by: .fill(self[index].brush(), .nonZero), origin: origin, in: arena)
    }

    func box() throws -> Graphic { try make.figure(.rectangle(corner: 0, style: .circular), .flexible) }

    /// The text of any value, kept for layout.
    func storedText(_ text: String) throws -> ArenaArray<UInt8> { try arena.array(Array(text.utf8)) }

    func stacked(_ argument: Argument, isResult: Bool = false) throws -> Graphic? {
        let graphics: [Graphic] = try graphics(in: argument, isResult: isResult)
        return graphics.isEmpty ? nil : try make.layers(arena.array(graphics))
    }

    private func graphics(in argument: Argument, isResult: Bool) throws -> [Graphic] {
        var found: [Graphic] = []
        try machine.forEachItem(in: argument.value) { (item: Value) in
            guard let graphic = item.graphic else {
                if let misplaced = LibraryHost.misplaced(item) { throw misplaced }
                throw argument.part(item).mustBe(
                    isResult ? "a block that makes graphics" : "a graphic",
                    hint: item.isFunction ? "call it with (…)" : nil)
            }
            try arena.charge(16)
            found.append(graphic)
        }
        return found
    }
}

extension Machine {
    /// Visits a value, or all that lies in a list at any depth, and passes over nil.
    func forEachItem(in value: Value, _ body: (Value) throws -> Void) throws {
        guard let items = value.list else { return value.kind == .nothing ? () : try body(value) }
        try spend(1 + items.count)
        for item in items { try forEachItem(in: item, body) }
    }
}
