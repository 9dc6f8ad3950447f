import ShapeGeometry
import ShapeScene

package enum BlockInput {
    /// With the boxes of ids, in the order of their first use.
    case box(Size, ids: [(name: String, box: Rect)])
    case part(Int, of: ArtworkUse, in: Size, count: Int)
    case piece(TextUse, index: Int, count: Int)
}

/// How layout calls the script. A block may start another layout of its own.
package protocol BlockRunner {
    /// Draws a custom figure into a box of the given size, within so many bytes. Gives the bytes that it used.
    func drawPath(_ block: BlockHandle, in size: Size, bytesLeft: Int, into path: inout Path) throws -> Int

    /// What a block draws for its box, or for a part. Gives the bytes that it used too.
    func makeGraphic(_ block: BlockHandle, for input: BlockInput, bytesLeft: Int) throws -> (
        graphic: Graphic, bytes: Int
    )

    /// The colours that a block gives for the whole numbers of a grid.
    func makeBitmap(_ block: BlockHandle, columns: Int, rows: Int, isSmooth: Bool, _ meter: inout WorkMeter) throws
        -> Bitmap

    /// The same block as the paint of a rectangle that is centred on the origin.
    func makeShader(_ block: BlockHandle, size: Size, _ meter: inout WorkMeter) throws -> any PixelShader
}
