internal import CRasterKernels
import ShapeGeometry
import ShapeScene
import ShapeSystem
import Synchronization

/// The picture's extent, and what to do to its pixels before and after a plan.
struct Canvas {
    var box: PixelBox
    /// Nil keeps what an earlier plan painted.
    var background: UInt32?
    var unpremultiplies: Bool
}

/// Shares the bands of a plan among threads, stage by stage: sheets, their blurs, and at last the canvas.
final class PainterPool {
    /// A band of a sheet, or a strip of a blur.
    private struct Task {
        /// Tasks of one round do not depend on one another.
        var round: Int
        var sheetOrBlur: Int
        var part: Int
        var pixels: Int
    }

    private final class Member {
        var painter: Painter = Painter()
    }

    /// Less work than this does not pay for starting a thread.
    private static let stepsForThreads: Int = 10_000
    private static let pixelsForThreads: Int = 100_000
    private static let stripRows: Int = 96

    private let kernels: RasterKernels
    private var members: [Member] = []
    private var tasks: [Task] = []
    private var sheetPixels: Buffer<UInt32> = Buffer()

    init(kernels: RasterKernels) { self.kernels = kernels }

    /// False if it was interrupted.
    func paint(
        _ plan: borrowing Plan, images: [Bitmap.Level], on canvas: Canvas, in bytes: inout [UInt8], threads: Int,
        limits: WorkLimits
    ) -> Bool {
        sheetPixels.removeAll()
        let materials: Materials = Materials(
            kernels: kernels, sheetPixels: sheetPixels.extend(by: plan.sheetPixels), images: images,
            isInterrupted: limits.isInterrupted)
        // Each thread has its own layers, and together they must keep to the limit.
        let affordable: Int = (limits.bytes - plan.byteCount) / max(plan.layerPixels * 4, 1)
        let threads: Int = plan.steps < PainterPool.stepsForThreads ? 1 : max(min(threads, affordable), 1)
        guard paintSheets(of: plan, materials, threads: threads) else { return false }
        let firstBand: Int = plan.sheets[plan.sheets.count - 1].firstBand
        return bytes.withUnsafeMutableBytes { (bytes: UnsafeMutableRawBufferPointer) in
            guard let pixels = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self) else { return true }
            return share(plan.bandCount(of: canvas.box), threads: threads, materials) {
                (index: Int, painter: inout Painter) in
                let band: Surface = Surface(pixels: pixels, box: canvas.box).band(index, shift: plan.bandShift)
                if let background = canvas.background { materials.kernels.clear(band, background) }
                guard painter.paint(band: firstBand + index, on: band, plan: plan, materials) else { return false }
                if canvas.unpremultiplies { materials.kernels.unpremultiply(band) }
                return true
            }
        }
    }

    private func paintSheets(of plan: borrowing Plan, _ materials: Materials, threads: Int) -> Bool {
        listTasks(of: plan)
        var rest: ArraySlice<Task> = tasks[...]
        while let first = rest.first {
            let round: ArraySlice<Task> = rest.prefix { $0.round == first.round }
            rest = rest.dropFirst(round.count)
            let isLarge: Bool = round.reduce(0) { $0 + $1.pixels } >= PainterPool.pixelsForThreads
            let isFinished: Bool = share(round.count, threads: isLarge ? threads : 1, materials) {
                (index: Int, painter: inout Painter) in
                PainterPool.run(round[round.startIndex + index], of: plan, materials, with: &painter)
            }
            guard isFinished else { return false }
        }
        return true
    }

    private func listTasks(of plan: borrowing Plan) {
        tasks.removeAll(keepingCapacity: true)
        for index in 0..<plan.sheets.count - 1 {
            let sheet: Sheet = plan.sheets[index]
            let bands: Int = plan.bandCount(of: sheet.box)
            for band in 0..<bands {
                tasks.append(
                    Task(round: 2 * sheet.stage, sheetOrBlur: index, part: band, pixels: sheet.box.area / bands))
            }
        }
        for index in 0..<plan.blurs.count {
            let sheet: Sheet = plan.sheets[plan.blurs[index].sheet]
            let strips: Int = (plan.blurs[index].box.height - 1) / PainterPool.stripRows + 1
            for strip in 0..<strips {
                tasks.append(
                    Task(round: 2 * sheet.stage + 1, sheetOrBlur: index, part: strip, pixels: sheet.box.area / strips))
            }
        }
        tasks.sort { $0.round < $1.round }
    }

    private static func run(_ task: Task, of plan: borrowing Plan, _ materials: Materials, with painter: inout Painter)
        -> Bool
    {
        guard task.round.isMultiple(of: 2) else {
            let job: BlurJob = plan.blurs[task.sheetOrBlur]
            let top: Int32 = job.box.top + Int32(task.part * stripRows)
            painter.blur(job, rows: top..<min(top + Int32(stripRows), job.box.bottom), plan: plan, materials)
            return true
        }
        let sheet: Sheet = plan.sheets[task.sheetOrBlur]
        let band: Surface = materials.surface(of: sheet).band(task.part, shift: plan.bandShift)
        materials.kernels.clear(band, 0)
        return painter.paint(band: sheet.firstBand + task.part, on: band, plan: plan, materials)
    }

    /// Calls `body` once for each index, on whichever thread is free. False if one was interrupted.
    private func share(_ count: Int, threads: Int, _ materials: Materials, _ body: (Int, inout Painter) -> Bool) -> Bool
    {
        let threads: Int = min(threads, count)
        while members.count < threads { members.append(Member()) }
        let next: Atomic<Int> = Atomic(0)
        let isInterrupted: Atomic<Bool> = Atomic(false)
        func work(as member: Member) {
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
                guard !materials.isInterrupted(), body(index, &member.painter) else {
                    return isInterrupted.store(true, ordering: .relaxed)
                }
            }
        }
        let members: [Member] = members
        if threads > 1 { Threads.run(threads) { work(as: members[$0]) } } else { work(as: members[0]) }
        return !isInterrupted.load(ordering: .relaxed)
    }
}

extension Surface {
    fileprivate func band(_ index: Int, shift: Int32) -> Surface {
        let top: Int32 = box.top + Int32(index) << shift
        let rows: PixelBox = PixelBox(
            left: box.left, top: top, right: box.right, bottom: min(top + 1 << shift, box.bottom))
        return Surface(pixels: pixels + Int(top - box.top) * box.width, box: rows)
    }
}
