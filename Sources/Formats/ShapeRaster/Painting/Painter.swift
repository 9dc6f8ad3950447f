internal import CRasterKernels
import ShapeGeometry
import ShapeScene

/// What the painters of one plan share.
struct Materials {
    var kernels: RasterKernels
    /// The pixels of each of the plan's sheets, and of each of its blurs.
    var sheets: [SheetStore.Pixels]
    var blurs: [SheetStore.Pixels]
    var images: [Bitmap.Level]
    var isInterrupted: @Sendable () -> Bool

    func surface(ofSheet index: Int, in plan: borrowing Plan) -> Surface {
        Surface(pixels: sheets[index], box: plan.sheets[index].box)
    }

    func levels(ofBlur index: Int) -> UnsafeMutablePointer<UInt8> {
        UnsafeMutableRawPointer(blurs[index]).assumingMemoryBound(to: UInt8.self)
    }

    func result(ofBlur index: Int, in plan: borrowing Plan) -> Blurred {
        let job: BlurJob = plan.blurs[index]
        let start: Point = job.shrinking.apply(Point(0.5, 0.5)) - job.box.rect.origin - Point(0.5, 0.5)
        return Blurred(
            levels: levels(ofBlur: index), width: Int32(job.box.width), height: Int32(job.box.height),
            tint: job.tint ?? 0,
            u: start.x, v: start.y, stepU: job.shrinking.a, stepV: job.shrinking.d, dithers: job.dithers)
    }
}

/// Runs the commands of one band after another, with one thread's scratch memory.
struct Painter: ~Copyable {
    /// All zeros between fills.
    private var cells: Buffer<UInt8> = Buffer()
    private var workspace: Buffer<UInt64> = Buffer()
    private var blurScratch: Buffer<UInt8> = Buffer()
    private var layerPixels: Buffer<UInt32> = Buffer()
    /// The band, then the layers that are open on it, apart from the topmost.
    private var beneath: Buffer<Surface> = Buffer()

    /// Paints the band that is listed at `index` of the plan's bands. Only `columns` come out right. False if it was interrupted.
    mutating func paint(
        band index: Int, on band: Surface, columns: Range<Int32> = .min ..< .max, plan: borrowing Plan,
        _ materials: borrowing Materials
    )
        -> Bool
    {
        let kernels: RasterKernels = materials.kernels
        layerPixels.removeAll()
        layerPixels.extend(by: plan.layerPixels)
        beneath.removeAll()
        var free: UnsafeMutablePointer<UInt32> = layerPixels.start
        var top: Surface = band
        var solid: Shader = Shader()
        for place in plan.bandStarts[index]..<plan.bandStarts[index + 1] {
            if place & 255 == 255 && materials.isInterrupted() { return false }
            let command: KernelCall = plan.commands[Int(plan.bandCommands[place])]
            var area: PixelBox = command.box
            guard area.left < columns.upperBound, area.right > columns.lowerBound else { continue }
            area.top = max(area.top, band.box.top)
            area.bottom = min(area.bottom, band.box.bottom)
            if command.action.canBeCut {
                // Whole stretches keep the rounding of a blur as it is.
                area.left +=
                    (max(columns.lowerBound, area.left) - area.left) / Int32(stretchLength) * Int32(stretchLength)
                area.right = min(area.right, columns.upperBound)
            }
            switch command.action {
            case .polygons, .disc, .box:
                switch command.fill {
                case .color(let color):
                    solid.color = color
                    fill(command.action, area, on: &top, with: &solid, plan: plan, materials)
                case .pattern(let pattern):
                    fill(command.action, area, on: &top, with: plan.patterns[Int(pattern)], plan: plan, materials)
                }
            case .sheet(let sheet):
                var source: Surface = materials.surface(ofSheet: Int(sheet), in: plan)
                kernels.composite(&top, area, &source, 255, .normal)
            case .blurred(let job):
                var blurred: Blurred = materials.result(ofBlur: Int(job), in: plan)
                kernels.paintBlurred(&top, area, &blurred)
            case .warped(let job):
                var warped: Warped = plan.warps[Int(job)].warped
                warped.image.data = UnsafeRawPointer(
                    materials.surface(ofSheet: plan.warps[Int(job)].sheet, in: plan).pixels)
                kernels.paintWarped(&top, area, &warped)
            case .recolor(let first): kernels.recolor(top, plan.matrices.start + Int(first))
            case .open:
                beneath.append(top)
                top = Surface(pixels: free, box: area)
                free += area.area
                kernels.clear(top, 0)
            case .close(let opacity, let mixing):
                kernels.composite(beneath.start + beneath.count - 1, area, &top, opacity, mixing)
                free = top.pixels
                top = beneath.removeLast()
            case .closeMasked(let byLuminance):
                kernels.compositeMasked(
                    beneath.start + beneath.count - 2, area, &top, beneath.start + beneath.count - 1, byLuminance)
                free = top.pixels
                top = beneath.removeLast()
            case .closeDissolved(let progress):
                var first: Surface = beneath.removeLast()
                kernels.compositeDissolved(beneath.start + beneath.count - 1, area, &first, &top, progress)
                free = first.pixels
                top = beneath.removeLast()
            case .discard:
                free = top.pixels
                top = beneath.removeLast()
            }
        }
        return true
    }

    mutating func blur(_ index: Int, rows: Range<Int32>, plan: borrowing Plan, _ materials: borrowing Materials) {
        let job: BlurJob = plan.blurs[index]
        func withAxis(_ gaussian: Gaussian, _ body: (BlurAxis) -> Void) {
            withUnsafePointer(to: gaussian.weights) { (weights: UnsafePointer<SIMD16<UInt16>>) in
                let first: UnsafePointer<UInt16> = UnsafeRawPointer(weights).assumingMemoryBound(to: UInt16.self)
                body(BlurAxis(shift: gaussian.shift, radius: gaussian.radius, weights: first))
            }
        }
        withAxis(job.horizontal) { (horizontal: BlurAxis) in
            withAxis(job.vertical) { (vertical: BlurAxis) in
                var blur: Blur = Blur(
                    source: materials.surface(ofSheet: job.sheet, in: plan), horizontal: horizontal, vertical: vertical,
                    channels: Int32(job.channels),
                    result: materials.levels(ofBlur: index), box: job.box)
                blurScratch.removeAll()
                let scratch: UnsafeMutablePointer<UInt8> = blurScratch.extend(
                    by: blurScratchBytes(&blur, Int32(rows.count)))
                materials.kernels.blur(&blur, rows.lowerBound, rows.upperBound, scratch)
            }
        }
    }

    private mutating func fill(
        _ action: KernelCall.Action, _ area: PixelBox, on surface: inout Surface, with pattern: PaintPattern,
        plan: borrowing Plan, _ materials: borrowing Materials
    ) {
        var shader: Shader = pattern.shader
        switch pattern.data {
        case .none: break
        case .ramp(let offset): shader.data = UnsafeRawPointer(plan.ramps.start + offset)
        case .image(let level):
            return materials.images[level].pixels.withUnsafeBytes { (pixels: UnsafeRawBufferPointer) in
                shader.data = pixels.baseAddress
                fill(action, area, on: &surface, with: &shader, plan: plan, materials)
            }
        }
        fill(action, area, on: &surface, with: &shader, plan: plan, materials)
    }

    @inline(__always) private mutating func fill(
        _ action: KernelCall.Action, _ area: PixelBox, on surface: inout Surface, with shader: inout Shader,
        plan: borrowing Plan, _ materials: borrowing Materials
    ) {
        switch action {
        case .polygons(let firstChain, let chainCount, let coverage, let isEvenOdd):
            workspace.removeAll()
            if coverage == .resolved { workspace.extend(by: resolvingBytes(chainCount) / 8) }
            var polygons: Polygons = Polygons(
                points: plan.edges.points.start, chains: plan.edges.chains.start + Int(firstChain),
                chainCount: chainCount,
                coverage: coverage, isEvenOdd: isEvenOdd, workspace: workspace.start)
            cells.pad(to: fillScratchBytes(area, coverage), with: 0)
            materials.kernels.fillPolygons(&surface, area, &shader, &polygons, cells.start)
        case .disc(let center, let radius): materials.kernels.fillDisc(&surface, area, &shader, center, radius)
        case .box(let low, let high): materials.kernels.fillBox(&surface, area, &shader, low, high)
        default: break
        }
    }
}

extension KernelCall.Action {
    /// Whether its kernel may be given only some of its columns.
    fileprivate var canBeCut: Bool {
        switch self {
        case .box, .sheet, .blurred, .close, .closeMasked, .closeDissolved: true
        case .polygons, .disc, .warped, .recolor, .open, .discard: false
        }
    }
}
