internal import CRasterKernels
import ShapeGeometry
import ShapeScene

/// Stamps what a plan will paint. It must read all of the plan that the painter reads.
struct PlanStamps: ~Copyable {
    /// The canvas has none.
    private(set) var sheets: [Stamp] = []
    private var commands: Buffer<Stamp> = Buffer()
    /// For each command, whether it has its stamp. The sheets that it reads have theirs by then.
    private var areKnown: Buffer<Bool> = Buffer()

    mutating func stampSheets(of plan: borrowing Plan) {
        sheets.removeAll(keepingCapacity: true)
        commands.removeAll()
        commands.extend(by: plan.commands.count)
        areKnown.removeAll()
        areKnown.pad(to: plan.commands.count, with: false)
        for index in 0..<plan.sheets.count - 1 {
            let sheet: Sheet = plan.sheets[index]
            var stamp: Stamp = Stamp()
            stamp.add(sheet.box)
            // Edges are cut at the bands, and round by that. Twins share their pixels, so they must be painted in one stage.
            stamp.add(Int(plan.bandShift), sheet.stage)
            for place in plan.bandStarts[
                sheet.firstBand]..<plan.bandStarts[sheet.firstBand + plan.bandCount(of: sheet.box)]
            {
                let command: Int = Int(plan.bandCommands[place])
                stamp.add(plan.commands[command].box)
                stamp.add(self.stamp(ofCommand: command, in: plan))
            }
            sheets.append(stamp)
        }
    }

    func stamp(of job: BlurJob) -> Stamp {
        var stamp: Stamp = sheets[job.sheet]
        stamp.add(job.box)
        stamp.add(job.channels)
        for gaussian in [job.horizontal, job.vertical] {
            stamp.add(Int(gaussian.shift), Int(gaussian.radius))
            withUnsafeBytes(of: gaussian.weights) { stamp.add(bytes: $0) }
        }
        return stamp
    }

    /// The sheets have their stamps.
    mutating func stampTiles(of plan: borrowing Plan, on canvas: Canvas, into tiles: inout [Stamp]) {
        let across: Int = (canvas.box.width - 1) / StampedPicture.tileWidth + 1
        let (firstBand, bands): (Int, Int) = (
            plan.sheets[plan.sheets.count - 1].firstBand, plan.bandCount(of: canvas.box)
        )
        var blank: Stamp = Stamp()
        blank.add(canvas.box)
        blank.add(Int(canvas.background ?? 0), canvas.unpremultiplies ? 1 : 0)
        tiles.removeAll(keepingCapacity: true)
        tiles += repeatElement(blank, count: across * bands)
        tiles.withUnsafeMutableBufferPointer { (tiles: inout UnsafeMutableBufferPointer<Stamp>) in
            for band in 0..<bands {
                let top: Int32 = Int32(band) << plan.bandShift
                for place in plan.bandStarts[firstBand + band]..<plan.bandStarts[firstBand + band + 1] {
                    let command: Int = Int(plan.bandCommands[place])
                    let (own, box): (Stamp, PixelBox) = (
                        stamp(ofCommand: command, in: plan), plan.commands[command].box
                    )
                    for column in Int(box.left) / StampedPicture.tileWidth...Int(box.right - 1)
                        / StampedPicture.tileWidth
                    {
                        tiles[band * across + column].add(own)
                        guard plan.commands[command].action.isOnLayers else { continue }
                        // A layer grows and shrinks with what moves in it, which does not matter far from its edges.
                        let left: Int32 = Int32(column * StampedPicture.tileWidth)
                        tiles[band * across + column].add(
                            box.intersection(
                                PixelBox(
                                    left: left, top: top, right: left + Int32(StampedPicture.tileWidth),
                                    bottom: top + 1 << plan.bandShift)))
                    }
                }
            }
        }
    }

    @inline(__always) private mutating func stamp(ofCommand index: Int, in plan: borrowing Plan) -> Stamp {
        if !areKnown[index] { (commands[index], areKnown[index]) = (stamp(of: plan.commands[index], in: plan), true) }
        return commands[index]
    }

    /// Each kind starts with a number of its own.
    private func stamp(of command: KernelCall, in plan: borrowing Plan) -> Stamp {
        var stamp: Stamp = Stamp()
        if !command.action.isOnLayers { stamp.add(command.box) }
        switch command.action {
        case .polygons(let firstChain, let chainCount, let coverage, let isEvenOdd):
            stamp.add(1, chainCount, Int32(coverage.rawValue), isEvenOdd ? 1 : 0)
            let (first, last): (EdgeChain, EdgeChain) = (
                plan.edges.chains[Int(firstChain)], plan.edges.chains[Int(firstChain + chainCount - 1)]
            )
            // Each polygon starts and ends on one point, so the points tell the chains too.
            stamp.add(
                bytes: UnsafeRawBufferPointer(
                    UnsafeBufferPointer(
                        start: plan.edges.points.start + Int(first.firstPoint),
                        count: Int(last.firstPoint + last.edgeCount + 1 - first.firstPoint))))
        case .disc(let center, let radius): stamp.add(2, center.x, center.y, Int32(bitPattern: radius.bitPattern))
        case .box(let low, let high):
            stamp.add(3)
            stamp.add(low.x, low.y, high.x, high.y)
        case .sheet(let sheet):
            stamp.add(4)
            stamp.add(sheets[Int(sheet)])
        case .blurred(let index):
            let job: BlurJob = plan.blurs[Int(index)]
            stamp.add(5, Int(job.tint ?? 0) << 1 | (job.dithers ? 1 : 0))
            stamp.add(self.stamp(of: job))
            stamp.add(job.shrinking.a, job.shrinking.d)
            stamp.add(job.shrinking.tx, job.shrinking.ty)
        case .warped(let index):
            let job: WarpJob = plan.warps[Int(index)]
            stamp.add(6, job.warped.wx.bits, job.warped.wy.bits, job.warped.w0.bits)
            stamp.add(sheets[job.sheet])
            stamp.add(job.warped.image)
        case .recolor(let first):
            stamp.add(7)
            stamp.add(
                bytes: UnsafeRawBufferPointer(UnsafeBufferPointer(start: plan.matrices.start + Int(first), count: 20)))
        case .open: stamp.add(8)
        case .close(let opacity, let mixing): stamp.add(9, Int(opacity) << 8 | Int(mixing.rawValue))
        case .closeMasked(let byLuminance): stamp.add(10, byLuminance ? 1 : 0)
        case .closeDissolved(let progress): stamp.add(11, Int(progress))
        case .discard: stamp.add(12)
        }
        switch command.fill {
        case .color(let color): stamp.add(Int(color))
        case .pattern(let index):
            stamp.add(plan.patterns[Int(index)].shader)
            stamp.add(plan.patterns[Int(index)].stamp)
        }
        return stamp
    }
}

extension KernelCall.Action {
    /// Whether it does the same to each pixel of its box, wherever that box ends.
    fileprivate var isOnLayers: Bool {
        switch self {
        case .open, .close, .closeMasked, .closeDissolved, .discard, .recolor: true
        case .polygons, .disc, .box, .sheet, .blurred, .warped: false
        }
    }
}

extension Stamp {
    @inline(__always) fileprivate mutating func add(_ box: PixelBox) { add(box.left, box.top, box.right, box.bottom) }

    fileprivate mutating func add(_ shader: Shader) {
        add(
            Int32(shader.kind.rawValue), Int32(bitPattern: shader.color), Int32(bitPattern: shader.lastColor),
            (shader.dithers ? 1 : 0) | (shader.isSharp ? 2 : 0))
        add(shader.originX, shader.originY, shader.width, shader.height)
        add(shader.map.ux.bits, shader.map.uy.bits, shader.map.u0.bits, shader.sweep.bits)
        add(shader.map.vx.bits, shader.map.vy.bits, shader.map.v0.bits, shader.lean.bits)
        add(
            Int32(bitPattern: shader.ramp.across), Int32(bitPattern: shader.ramp.down),
            Int32(bitPattern: shader.ramp.start), 0)
    }
}

extension Float {
    fileprivate var bits: Int32 { Int32(bitPattern: bitPattern) }
}
