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

extension Call {
    @inline(__always) var origin: SourceMark { machine.mark(at: span) }
    @inline(__always) var make: GraphicMaker { GraphicMaker(arena: arena, origin: origin) }

    @inline(__always) func figure(_ figure: Figure, width: Double? = nil, height: Double? = nil) throws -> Value {
        Value(try make.figure(figure, Sizing(width: width, height: height)))
    }

    /// A figure that is as wide and as high as twice its radius, if it has one.
    @inline(__always) func figure(_ figure: Figure, radius: Double?) throws -> Value {
        let side: Double? = radius.map { 2 * $0 }
        return try self.figure(figure, width: side, height: side)
    }

    /// Nil stays nil, so `during(…) { … }` can be modified.
    @inline(__always) func modify(_ content: Graphic?, _ modifier: Modifier) throws -> Value {
        guard let content else { return .nothing }
        return Value(try content.modified(by: modifier, origin: origin, in: arena))
    }

    /// Reads the value before the dot after the modifier's own arguments, so that their errors come first.
    @inline(__always) func modify(_ content: Parameter<ContentKind>, _ modifier: Modifier) throws -> Value {
        try modify(self[content], modifier)
    }

    func box() throws -> Graphic { try make.figure(.rectangle(corner: 0, style: .circular), .flexible) }

    /// A copy in the arena, since a graphic can hold nothing that is reference-counted.
    func storedText(_ text: String) throws -> ArenaArray<UInt8> { try arena.array(Array(text.utf8)) }

    func stacked(_ argument: Argument, isResult: Bool = false) throws -> Graphic? {
        let graphics: [Graphic] = try graphics(in: argument, isResult: isResult)
        return graphics.isEmpty ? nil : try make.layers(arena.array(graphics))
    }

    func graphics(in argument: Argument, isResult: Bool) throws -> [Graphic] {
        var found: [Graphic] = []
        try machine.appendGraphics(in: argument.value, to: &found) { (item: Value) in
            argument.part(item).mustBe(
                isResult ? "a block that makes graphics" : "a graphic",
                hint: item.isFunction ? "call it with (…)" : nil)
        }
        return found
    }
}

extension Machine {
    /// `refusal` words the error for an item that is no graphic, unless that belongs in another kind of block.
    func appendGraphics(in value: Value, to graphics: inout [Graphic], refusal: (Value) -> any Error) throws {
        try forEachItem(in: value) { (item: Value) in
            guard let graphic = item.graphic else {
                if let misplaced = LibraryHost.misplaced(item) { throw misplaced }
                throw refusal(item)
            }
            try arena.charge(16)
            graphics.append(graphic)
        }
    }

    /// Visits a value, or all that lies in a list at any depth, and passes over nil.
    func forEachItem(in value: Value, _ body: (Value) throws -> Void) throws {
        guard let items = value.list else { return value.kind == .nothing ? () : try body(value) }
        try spend(Cost.list + items.count * Cost.item)
        for item in items { try forEachItem(in: item, body) }
    }
}
