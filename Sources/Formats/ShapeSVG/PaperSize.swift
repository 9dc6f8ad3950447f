import ShapeGeometry
import ShapeScene
import ShapeStrings

/// The size that an SVG file states, where that is not its pixels.
package struct PaperSize: Sendable {
    private let size: Size
    private let unit: CanvasUnit

    package init(_ size: Size, in unit: CanvasUnit) {
        self.size = size
        self.unit = unit
    }

    func apply(to root: inout SVGElement) {
        for (index, attribute) in root.attributes.enumerated()
        where attribute.name == .width || attribute.name == .height {
            let length: Double = attribute.name == .width ? size.width : size.height
            root.attributes[index] = SVGAttribute(
                name: attribute.name, value: .text(length.compact(decimals: 5) + (unit == .inch ? "in" : unit.rawValue))
            )
        }
    }
}
