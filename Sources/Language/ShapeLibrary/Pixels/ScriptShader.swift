import ShapeGeometry
import ShapeScene

/// It is used only by the thread that has its worker, or while that thread waits.
final class ScriptShader: PixelShader, @unchecked Sendable {
    private let block: PixelBlock
    private let box: Size

    init(_ block: PixelBlock, box: Size, _ meter: inout WorkMeter) throws {
        self.block = block
        self.box = box
        try block.tryOut(in: box, &meter)
    }

    func pixels(width: Int, height: Int, map: Transform, threads: Int, _ meter: inout WorkMeter) throws -> Bitmap.Level
    {
        let placement: PixelBlock.Placement = PixelBlock.Placement(map: .translation(box.center) * map, box: box)
        return try block.pixels(width: width, height: height, placement, threads: threads, &meter)
    }
}
