import ShapeGeometry
import ShapeScene
import ShapeSystem

/// A block of the script, which layout hands back to be run once it knows the box. Only the type that went in comes out.
package struct BlockHandle: BitwiseCopyable, Hashable {
    private let address: UnsafeRawPointer
    private let type: ObjectIdentifier

    package init<Block>(_ block: Stored<Block>) {
        address = UnsafeRawPointer(block.address)
        type = ObjectIdentifier(Block.self)
    }

    package func block<Block: BitwiseCopyable>(as wanted: Block.Type) -> Block? {
        type == ObjectIdentifier(wanted) ? address.load(as: wanted) : nil
    }
}

/// A box whose colours come from a block: one for each cell, or with no counts one for each pixel of the output.
package struct PixelField: BitwiseCopyable {
    let block: BlockHandle
    let columns: Int?
    let rows: Int?
    let isSmooth: Bool

    package init(_ block: BlockHandle, columns: Int?, rows: Int?, isSmooth: Bool) {
        self.block = block
        self.columns = columns
        self.rows = rows
        self.isSmooth = isSmooth
    }
}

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
