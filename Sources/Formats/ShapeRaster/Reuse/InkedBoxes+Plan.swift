internal import CRasterKernels
import ShapeGeometry
import ShapeScene

extension InkedBoxes {
    /// What clearing one more box costs, in pixels.
    private static var boxCost: Int { 512 }

    /// The plan is the whole frame.
    mutating func note(_ plan: borrowing Plan, on canvas: Canvas) {
        // In straight alpha, a background that is partly clear is another number.
        background = canvas.background.flatMap { $0 == 0 || $0 >> 24 == 255 ? $0 : nil }
        boxes.removeAll(keepingCapacity: true)
        bands.removeAll(keepingCapacity: true)
        let firstBand: Int = plan.sheets[plan.sheets.count - 1].firstBand
        for band in 0..<plan.bandCount(of: canvas.box) {
            let (top, first): (Int32, Int) = (Int32(band) << plan.bandShift, boxes.count)
            let rows: PixelBox = PixelBox(
                left: 0, top: top, right: canvas.box.right, bottom: min(top + 1 << plan.bandShift, canvas.box.bottom))
            var room: Int = rows.area / 2
            for place in plan.bandStarts[firstBand + band]..<plan.bandStarts[firstBand + band + 1] {
                let box: PixelBox = plan.commands[Int(plan.bandCommands[place])].box.intersection(rows)
                room -= box.area + InkedBoxes.boxCost
                guard room >= 0 else { break }
                boxes.append(SIMD4(box.left, box.top, box.right, box.bottom))
            }
            bands.append(room >= 0 ? first..<boxes.count : nil)
        }
    }

    /// Fills a band of the picture that these boxes describe.
    func clear(_ surface: Surface, band: Int, with color: UInt32, kernels: borrowing RasterKernels) {
        guard background == color, let known = bands[band] else { return kernels.clear(surface, color) }
        var surface: Surface = surface
        for box in boxes[known] {
            kernels.clearBox(&surface, PixelBox(left: box.x, top: box.y, right: box.z, bottom: box.w), color)
        }
    }
}
