import ShapeGeometry

/// A paint whose colour the script works out for each pixel. It can be asked only until the script's next frame, and
/// by one thread at a time.
package protocol PixelShader: AnyObject, Sendable {
    /// `map` leads from the pixels to the shape's outline.
    func pixels(width: Int, height: Int, map: Transform, threads: Int, _ meter: inout WorkMeter) throws -> Bitmap.Level
}
