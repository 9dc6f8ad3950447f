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
