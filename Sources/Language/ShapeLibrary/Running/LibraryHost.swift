import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSyntax
import ShapeSystem
import ShapeText

enum LibraryHost: InterpreterHost {
    static func stack(_ graphics: Items, in machine: Machine) throws -> Value {
        let children: ArenaArray<Graphic> = try machine.arena.array(graphics.compactMap(\.graphic))
        return Value(try GraphicMaker(arena: machine.arena, origin: children[0].origin).layers(children))
    }

    static func origin(of value: Value) -> Span? {
        value.graphic.map { Span(bits: $0.origin.bits) } ?? value.step?.span ?? value.key?.span ?? value.segment?.span
    }

    static func fault(for error: any Error) -> Fault? {
        if let error = error as? TextLayoutError { return Fault(error.message, hint: error.hint) }
        guard let error = error as? LayoutError else { return nil }
        return Fault(
            error.message, at: Span(bits: error.origin.bits), hint: error.hint,
            notes: error.other.map { [Fault.Note($0.message, at: Span(bits: $0.origin.bits))] } ?? [])
    }

    /// The error for a path step, a key or a segment that stands where it has no meaning.
    static func misplaced(_ value: Value) -> Fault? {
        let homes: [Value.Kind: String] = [
            .step: "path { … } or a 'shape'", .key: "keyframes { … } or follow { … }", .segment: "sequence { … }",
        ]
        return homes[value.kind].map { Fault("\(value.kind.noun) belongs inside \($0)", at: origin(of: value)) }
    }
}
