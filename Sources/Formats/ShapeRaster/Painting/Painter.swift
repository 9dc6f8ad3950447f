internal import CRasterKernels
import ShapeGeometry
import ShapeScene

/// What the painters of one plan share.
struct Materials {
    var kernels: RasterKernels
    /// The pixels set aside for sheets and blurs.
    var sheetPixels: UnsafeMutablePointer<UInt32>
    var images: [Bitmap.Level]
    var isInterrupted: @Sendable () -> Bool

    func surface(of sheet: Sheet) -> Surface { Surface(pixels: sheetPixels + sheet.pixels, box: sheet.box) }

    func levels(of job: BlurJob) -> UnsafeMutablePointer<UInt8> {
        UnsafeMutableRawPointer(sheetPixels + job.pixels).assumingMemoryBound(to: UInt8.self)
    }

    func result(of job: BlurJob) -> Blurred {
        let start: Point = job.shrinking.apply(Point(0.5, 0.5)) - job.box.rect.origin - Point(0.5, 0.5)
        return Blurred(
            levels: levels(of: job), width: Int32(job.box.width), height: Int32(job.box.height), tint: job.tint ?? 0,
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

    /// Paints the band that is listed at `index` of the plan's bands. False if it was interrupted.
    mutating func paint(band index: Int, on band: Surface, plan: borrowing Plan, _ materials: borrowing Materials)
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
            area.top = max(area.top, band.box.top)
            area.bottom = min(area.bottom, band.box.bottom)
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
                var source: Surface = materials.surface(of: plan.sheets[Int(sheet)])
                kernels.composite(&top, area, &source, 255, .normal)
            case .blurred(let job):
                var blurred: Blurred = materials.result(of: plan.blurs[Int(job)])
                kernels.paintBlurred(&top, area, &blurred)
            case .warped(let job):
                var warped: Warped = plan.warps[Int(job)].warped
                warped.image.data = UnsafeRawPointer(
                    materials.surface(of: plan.sheets[plan.warps[Int(job)].sheet]).pixels)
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

    mutating func blur(_ job: BlurJob, rows: Range<Int32>, plan: borrowing Plan, _ materials: borrowing Materials) {
        func withAxis(_ gaussian: Gaussian, _ body: (BlurAxis) -> Void) {
            withUnsafePointer(to: gaussian.weights) { (weights: UnsafePointer<SIMD16<UInt16>>) in
                let first: UnsafePointer<UInt16> = UnsafeRawPointer(weights).assumingMemoryBound(to: UInt16.self)
                body(BlurAxis(shift: gaussian.shift, radius: gaussian.radius, weights: first))
            }
        }
        withAxis(job.horizontal) { (horizontal: BlurAxis) in
            withAxis(job.vertical) { (vertical: BlurAxis) in
                var blur: Blur = Blur(
                    source: materials.surface(of: plan.sheets[job.sheet]), horizontal: horizontal, vertical: vertical,
                    channels: Int32(job.channels),
                    result: materials.levels(of: job), box: job.box)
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
