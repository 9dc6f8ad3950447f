import ShapeGeometry

/// Where a picture lies within a larger one of the whole scene, which is never drawn.
package struct PixelWindow: Sendable {
    let left: Int
    let top: Int
    let fullWidth: Int
    let fullHeight: Int

    package init(left: Int = 0, top: Int = 0, fullWidth: Int, fullHeight: Int) {
        self.left = left
        self.top = top
        self.fullWidth = fullWidth
        self.fullHeight = fullHeight
    }

    /// From the canvas to the picture's pixels.
    package func view(ofCanvas size: Size) -> Transform {
        Transform(Double(fullWidth) / size.width, 0, 0, Double(fullHeight) / size.height, Double(-left), Double(-top))
    }
}
