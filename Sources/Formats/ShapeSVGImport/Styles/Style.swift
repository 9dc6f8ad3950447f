import ShapeGeometry
import ShapeScene

/// The properties that are in force for one element, and the viewport that its percentages are of.
struct Style {
    private var inherited: [Property: String] = [:]
    private var own: [Property: String] = [:]
    private(set) var fontSize: Double = 16
    var viewport: Size
    /// The fill and the stroke of the shape that a marker stands on, or of the nearest `use`.
    var context: (fill: String?, stroke: String?) = ("none", "none")

    init(viewport: Size) { self.viewport = viewport }

    subscript(property: Property) -> String? { property.isInherited ? inherited[property] : own[property] }

    var byteCount: Int {
        let own: Int = own.values.reduce(0) { $0 + $1.utf8.count }
        return inherited.values.reduce(own + (context.fill?.utf8.count ?? 0) + (context.stroke?.utf8.count ?? 0)) {
            $0 + $1.utf8.count
        }
    }

    func child(with declared: [Property: String]) -> Style {
        var child: Style = self
        child.own = [:]
        for (property, value) in declared {
            if !property.isInherited {
                child.own[property] = value == "inherit" ? own[property] : value
            } else if value != "inherit", property != .color || value.lowercased() != "currentcolor" {
                child.inherited[property] = value
            }
        }
        if let size = declared[.fontSize].flatMap({ Length($0) }), size.resolved(of: 1, fontSize: 1) >= 0 {
            child.fontSize = min(size.resolved(of: fontSize, fontSize: fontSize), 1e38)
        }
        return child
    }

    var isDisplayed: Bool { self[.display] != "none" }
    var isVisible: Bool { self[.visibility] != "hidden" && self[.visibility] != "collapse" }
    var clipsOverflow: Bool { self[.overflow] != "visible" && self[.overflow] != "auto" }

    func share(_ property: Property) -> Double {
        Color.clamped(self[property].flatMap { Length($0) }?.resolved(of: 1) ?? 1)
    }

    /// Nil for `currentColor` where the file sets no `color`.
    func color(_ text: String) -> Color? { Color(css: text.lowercased() == "currentcolor" ? self[.color] ?? "" : text) }

    func color(_ property: Property, opacity: Property) -> Color {
        (self[property].flatMap(color) ?? .black).opacity(share(opacity))
    }

    func x(_ text: String?) -> Double? { length(text, of: viewport.width) }
    func y(_ text: String?) -> Double? { length(text, of: viewport.height) }
    /// One that lies along neither axis.
    func length(_ text: String?) -> Double? { length(text, of: diagonal) }
    func length(_ text: String?, of whole: Double) -> Double? {
        text.flatMap { Length($0) }?.resolved(of: whole, fontSize: fontSize)
    }

    var diagonal: Double { Point(viewport.width, viewport.height).length / 2.0.squareRoot() }

    func point(_ x: String?, _ y: String?) -> Point { Point(self.x(x) ?? 0, self.y(y) ?? 0) }

    /// For the attributes of a gradient, a pattern, a mask or a filter that count in shares of a shape's bounds.
    var inUnitSquare: Style {
        var style: Style = self
        style.viewport = Size(1, 1)
        return style
    }
}
