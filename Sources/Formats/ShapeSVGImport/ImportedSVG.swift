import ShapeCodecs
import ShapeGeometry
import ShapeScene

/// What an SVG file may take from outside itself.
package struct SVGSurroundings {
    /// The bytes of a file that it links to by a path. Nil if that may not or cannot be read.
    let read: (String) -> [UInt8]?
    let memoryLimit: Int
    let levels: LevelCache

    package init(
        memoryLimit: Int, levels: LevelCache = LevelCache(), read: @escaping (String) -> [UInt8]? = { _ in nil }
    ) {
        self.read = read
        self.memoryLimit = memoryLimit
        self.levels = levels
    }
}

package struct ImportedSVG: Sendable {
    package let drawing: Drawing
    /// What would show in a viewer, and is left out or drawn differently.
    package let warnings: [SVGProblem]
    package let heldBytes: Int
    /// What importing it is worth.
    package let steps: Int
}

extension SVGFile {
    /// With an id, only that element is drawn. Nil if the file has none of that id.
    package func imported(id: String? = nil, in surroundings: SVGSurroundings) throws(SVGProblem) -> ImportedSVG? {
        guard id.map({ ids[$0] != nil }) ?? true else { return nil }
        let account: Account = Account(for: self, memoryLimit: surroundings.memoryLimit)
        let importer: Importer = try Importer(self, surroundings, account: account)
        let (size, artwork): (Size, Artwork) = try importer.whole(only: id.flatMap { ids[$0] })
        if let chosen = id.flatMap({ ids[$0] }), artwork.bounds.isNull, artwork.reach.isNull {
            importer.warn(elements[chosen], "draws nothing")
        }
        let parts: [Artwork] = try importer.parts(of: artwork)
        return ImportedSVG(
            drawing: Drawing(size: size, artwork: artwork, parts: parts), warnings: account.allWarnings,
            heldBytes: account.bytes, steps: account.steps + 4 * elements.count)
    }
}
