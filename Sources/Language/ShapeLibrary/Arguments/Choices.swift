import ShapeGeometry
import ShapeLayout
import ShapeMotion
import ShapeScene
import ShapeText

// The enums of other modules whose cases scripts can name.

extension BlendMode: Choice {
    static let symbols: SymbolTable<BlendMode> = SymbolTable()
}

extension CanvasUnit: Choice {
    static let symbols: SymbolTable<CanvasUnit> = SymbolTable()
}

extension ColorSpace: Choice {
    static let symbols: SymbolTable<ColorSpace> = SymbolTable()
}

extension CornerStyle: Choice {
    static let symbols: SymbolTable<CornerStyle> = SymbolTable()
}

extension Curve.Named: Choice {
    static let symbols: SymbolTable<Curve.Named> = SymbolTable()
}

extension FillRule: Choice {
    static let symbols: SymbolTable<FillRule> = SymbolTable()
}

extension FontWeight: Choice {
    static let symbols: SymbolTable<FontWeight> = SymbolTable()
}

extension ImageFit: Choice {
    static let symbols: SymbolTable<ImageFit> = SymbolTable()
}

extension LineCap: Choice {
    static let symbols: SymbolTable<LineCap> = SymbolTable()
}

extension LineJoin: Choice {
    static let symbols: SymbolTable<LineJoin> = SymbolTable()
}

extension StrokeAlignment: Choice {
    static let symbols: SymbolTable<StrokeAlignment> = SymbolTable()
}

extension TextAlignment: Choice {
    static let symbols: SymbolTable<TextAlignment> = SymbolTable(aliases: ["leading": .left, "trailing": .right])
}

extension ConnectorStyle: Choice {
    static let symbols: SymbolTable<ConnectorStyle> = SymbolTable()
}
