import ShapeGeometry

/// A whole file, or one element of it in its place.
package final class Drawing: Sendable {
    /// That of the file, with its top left at the origin.
    package let size: Size
    package let artwork: Artwork
    /// Its top-level elements, each inside all that surrounds it.
    package let parts: [Artwork]

    package init(size: Size, artwork: Artwork, parts: [Artwork]) {
        self.size = size
        self.artwork = artwork
        self.parts = parts
    }
}
