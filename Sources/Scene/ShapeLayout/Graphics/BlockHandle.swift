import ShapeGeometry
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
}
