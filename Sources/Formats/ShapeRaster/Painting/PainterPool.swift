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
        /// For a band of which only a part has changed.
        var scratch: Buffer<UInt32> = Buffer()
    }

    /// Less work than this does not pay for starting a thread.
    private static let stepsForThreads: Int = 10_000
    private static let pixelsForThreads: Int = 100_000
    private static let stripRows: Int = 96

    private let kernels: RasterKernels
    private var members: [Member] = []
    private var tasks: [Task] = []
    private var stamps: PlanStamps = PlanStamps()
    private let store: SheetStore = SheetStore()
    private var earlierTiles: [Stamp] = []

    init(kernels: RasterKernels) { self.kernels = kernels }

    /// With `reuses`, the plan is the whole frame, and tiles that show it already are left alone. False if it was interrupted.
    func paint(
        _ plan: borrowing Plan, images: [Bitmap.Level], on canvas: Canvas, in frame: inout StampedPicture, reuses: Bool,
        threads: Int,
        limits: WorkLimits
    ) -> Bool {
        let materials: Materials = prepareSheets(of: plan, images: images, limits: limits)
        swap(&frame.stamps, &earlierTiles)
        frame.stamps.removeAll(keepingCapacity: true)
        // Each thread has its own layers, and together they must keep to the limit.
        let affordable: Int = (limits.bytes - plan.byteCount) / max(plan.layerPixels * 4, 1)
        let threads: Int = plan.steps < PainterPool.stepsForThreads ? 1 : max(min(threads, affordable), 1)
        guard paintSheets(of: plan, materials, threads: threads) else {
            store.removeAll()
            return false
        }
        frame.tileHeight = 1 << plan.bandShift
        if reuses { stamps.stampTiles(of: plan, on: canvas, into: &frame.stamps) }
        let changes: [(band: Int, columns: Range<Int32>)] = changes(in: frame, bands: plan.bandCount(of: canvas.box))
        if earlierTiles.isEmpty { frame.ink.background = nil }
        let isFinished: Bool = frame.picture.bytes.withUnsafeMutableBytes {
            [ink = frame.ink] (bytes: UnsafeMutableRawBufferPointer) in
            guard let pixels = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self) else { return true }
            return share(changes.count, threads: threads, materials) { (index: Int, member: Member) in
                PainterPool.paint(changes[index], of: plan, on: canvas, in: pixels, over: ink, materials, as: member)
            }
        }
        if !isFinished { frame.stamps = [] }
        if reuses { frame.ink.note(plan, on: canvas) }
        return isFinished
    }

    /// For each band that differs from what the picture showed, the columns around the differences.
    private func changes(in frame: StampedPicture, bands: Int) -> [(band: Int, columns: Range<Int32>)] {
        let (width, across): (Int, Int) = (frame.picture.width, frame.tilesAcross)
        guard !frame.stamps.isEmpty, frame.stamps.count == earlierTiles.count else {
            return (0..<bands).map { ($0, 0..<Int32(width)) }
        }
        return (0..<bands).compactMap { (band: Int) in
            func differs(_ column: Int) -> Bool {
                frame.stamps[band * across + column] != earlierTiles[band * across + column]
            }
            guard let first = (0..<across).first(where: differs), let last = (0..<across).last(where: differs) else {
                return nil
            }
            return (
                band, Int32(first * StampedPicture.tileWidth)..<Int32(min((last + 1) * StampedPicture.tileWidth, width))
            )
        }
    }

    private static func paint(
        _ change: (band: Int, columns: Range<Int32>), of plan: borrowing Plan, on canvas: Canvas,
        in pixels: UnsafeMutablePointer<UInt32>, over ink: InkedBoxes,
        _ materials: Materials, as member: Member
    ) -> Bool {
        let band: Surface = Surface(pixels: pixels, box: canvas.box).band(change.band, shift: plan.bandShift)
        // An outline cannot be cut at the sides, so a narrow change is painted elsewhere and copied in.
        let isNarrow: Bool = 2 * change.columns.count <= band.box.width
        member.scratch.removeAll()
        let surface: Surface =
            isNarrow ? Surface(pixels: member.scratch.extend(by: band.box.area), box: band.box) : band
        if let background = canvas.background {
            (isNarrow ? InkedBoxes() : ink).clear(
                surface, band: change.band, with: background, kernels: materials.kernels)
        }
        let listed: Int = plan.sheets[plan.sheets.count - 1].firstBand + change.band
        guard
            member.painter.paint(
                band: listed, on: surface, columns: isNarrow ? change.columns : 0..<band.box.right, plan: plan,
                materials)
        else { return false }
        if canvas.unpremultiplies { materials.kernels.unpremultiply(surface) }
        for row in 0..<(isNarrow ? band.box.height : 0) {
            let start: Int = row * band.box.width + Int(change.columns.lowerBound)
            (band.pixels + start).update(from: surface.pixels + start, count: change.columns.count)
        }
        return true
    }

    /// Finds room for the sheets and blurs, and lists the work on those that the last plan did not have.
    private func prepareSheets(of plan: borrowing Plan, images: [Bitmap.Level], limits: WorkLimits) -> Materials {
        stamps.stampSheets(of: plan)
        let count: Int = plan.sheets.count - 1
        var wanted: [(stamp: Stamp, count: Int)] = []
        for index in 0..<count { wanted.append((stamps.sheets[index], plan.sheets[index].box.area)) }
        for index in 0..<plan.blurs.count {
            wanted.append((stamps.stamp(of: plan.blurs[index]), plan.blurs[index].pixelCount))
        }
        let rooms: [(pixels: SheetStore.Pixels, isNew: Bool)] = store.arrange(wanted)
        listTasks(of: plan) { rooms[$0].isNew }
        return Materials(
            kernels: kernels, sheets: rooms[..<count].map(\.pixels), blurs: rooms[count...].map(\.pixels),
            images: images, isInterrupted: limits.isInterrupted)
    }

    private func paintSheets(of plan: borrowing Plan, _ materials: Materials, threads: Int) -> Bool {
        var rest: ArraySlice<Task> = tasks[...]
        while let first = rest.first {
            let round: ArraySlice<Task> = rest.prefix { $0.round == first.round }
            rest = rest.dropFirst(round.count)
            let isLarge: Bool = round.reduce(0) { $0 + $1.pixels } >= PainterPool.pixelsForThreads
            let isFinished: Bool = share(round.count, threads: isLarge ? threads : 1, materials) {
                (index: Int, member: Member) in
                PainterPool.run(round[round.startIndex + index], of: plan, materials, with: &member.painter)
            }
            guard isFinished else { return false }
        }
        return true
    }

    /// `isNew` counts the blurs after the sheets.
    private func listTasks(of plan: borrowing Plan, isNew: (Int) -> Bool) {
        tasks.removeAll(keepingCapacity: true)
        for index in 0..<plan.sheets.count - 1 where isNew(index) {
            let sheet: Sheet = plan.sheets[index]
            let bands: Int = plan.bandCount(of: sheet.box)
            for band in 0..<bands {
                tasks.append(
                    Task(round: 2 * sheet.stage, sheetOrBlur: index, part: band, pixels: sheet.box.area / bands))
            }
        }
        for index in 0..<plan.blurs.count where isNew(plan.sheets.count - 1 + index) {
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
            painter.blur(
                task.sheetOrBlur, rows: top..<min(top + Int32(stripRows), job.box.bottom), plan: plan, materials)
            return true
        }
        let sheet: Sheet = plan.sheets[task.sheetOrBlur]
        let band: Surface = materials.surface(ofSheet: task.sheetOrBlur, in: plan).band(
            task.part, shift: plan.bandShift)
        materials.kernels.clear(band, 0)
        return painter.paint(band: sheet.firstBand + task.part, on: band, plan: plan, materials)
    }

    /// Calls `body` once for each index, on whichever thread is free. False if one was interrupted.
    private func share(_ count: Int, threads: Int, _ materials: Materials, _ body: (Int, Member) -> Bool) -> Bool {
        let threads: Int = max(min(threads, count), 1)
        while members.count < threads { members.append(Member()) }
        let next: Atomic<Int> = Atomic(0)
        let isInterrupted: Atomic<Bool> = Atomic(false)
        func work(as member: Member) {
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
                guard !materials.isInterrupted(), body(index, member) else {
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
