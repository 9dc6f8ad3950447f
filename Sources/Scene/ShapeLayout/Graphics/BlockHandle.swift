import ShapeGeometry
import ShapeSystem

/// A block of the script, which layout hands back to be run once it knows the box. Only the type that went in comes out.
package struct BlockHandle: BitwiseCopyable {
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

/// How layout calls the script. A block may start another layout of its own.
package protocol BlockRunner {
    /// Draws a custom figure into a box of the given size, within so many bytes. Gives the bytes that it used.
    func drawPath(_ block: BlockHandle, in size: Size, bytesLeft: Int, into path: inout Path) throws -> Int
}
