internal import CRasterKernels
import ShapeGeometry
import ShapeScene

/// Where nodes are being drawn.
struct Target {
    /// From the canvas to pixels. It only scales and moves.
    let view: Transform
    /// The pixels that matter.
    let box: PixelBox
    let window: Rect

    init(view: Transform, box: PixelBox) {
        self.view = view
        self.box = box
        window = box.rect
    }
}

/// What some nodes turned out to need.
struct Footprint {
    var box: PixelBox = .empty
    /// For the layers that are open at once in one band.
    var layerPixels: Int = 0
    /// The first stage at which all the sheets that they read are ready.
    var stage: Int = 0

    mutating func include(_ other: Footprint) {
        box = box.union(other.box)
        layerPixels = max(layerPixels, other.layerPixels)
        stage = max(stage, other.stage)
    }
}

/// Turns a scene into plans. All work and memory is counted here, on one thread, before any of it is painted.
struct Planner: ~Copyable {
    /// Past either size a plan is painted and dropped, so that a long list of shapes needs little memory.
    private static let batchBytes: Int = 24 << 20
    private static let batchCommands: Int = 30_000

    let kernels: RasterKernels
    var plan: Plan = Plan()
    var meter: WorkMeter = WorkMeter(WorkLimits())
    var flattener: ShapeFlattener = ShapeFlattener()
    var clipped: PolygonList = PolygonList()
    var images: ShownImages = ShownImages()
    var ramps: RampMaker = RampMaker()
    /// The commands of the sheets that are still being planned, outermost first.
    var pending: Buffer<Int32> = Buffer()
    /// How many more edges, and pixels along them, the frame may resolve.
    var resolvableWork: Int = 0
    var dithers: Bool = false
    /// For the scene's shaders.
    var threads: Int = 1
    /// Whether an opaque background may have lost some of its alpha.
    var erases: Bool = false
    private(set) var lastOrigin: SourceMark = SourceMark()
    private var canvas: Target = Target(view: .identity, box: .empty)
    /// The memory that the commands will take once they are listed band by band.
    private var bandBytes: Int = 0

    init(kernels: RasterKernels) { self.kernels = kernels }

    mutating func begin(canvas: Target, limits: WorkLimits) {
        self.canvas = canvas
        meter = WorkMeter(limits)
        flattener.forget()
        images = ShownImages()
        erases = false
        resolvableWork = Cost.resolvedPerFrame
        lastOrigin = SourceMark()
    }

    /// Replaces the plan with one for the top-level nodes from `next` on, or for as many as make a batch.
    mutating func planBatch(of scene: borrowing Scene, from next: inout Int) throws(LimitError) {
        plan.removeAll()
        ramps.forget()
        pending.removeAll()
        bandBytes = 0
        meter.bytes = 0
        // A band's pixels should stay in the second-level cache.
        plan.bandShift = canvas.box.width > 2048 ? 4 : 5
        let stepsBefore: Int = meter.stepsSpent
        let batchBytes: Int = max(min(Planner.batchBytes, meter.limits.bytes / 20), 1)
        let canvas: Target = canvas
        var footprint: Footprint = Footprint()
        while next < scene.nodes.count && meter.bytes < batchBytes && plan.commands.count < Planner.batchCommands {
            try add(nodeAt: &next, of: scene, to: canvas, &footprint)
        }
        plan.steps = meter.stepsSpent - stepsBefore + canvas.box.area / Cost.clearedPixels
        footprint.box = canvas.box
        finishSheet(footprint, from: 0)
    }

    mutating func add(_ nodes: Range<Int>, of scene: borrowing Scene, to target: Target) throws(LimitError) -> Footprint
    {
        var footprint: Footprint = Footprint()
        var next: Int = nodes.lowerBound
        while next < nodes.upperBound { try add(nodeAt: &next, of: scene, to: target, &footprint) }
        return footprint
    }

    @inline(__always) private mutating func add(
        nodeAt next: inout Int, of scene: borrowing Scene, to target: Target, _ footprint: inout Footprint
    ) throws(LimitError) {
        let index: Int = next
        next += 1
        switch scene.nodes[index] {
        case .shape(let shape): footprint.box = footprint.box.union(try add(shape, of: scene, to: target))
        case .image(let image): footprint.box = footprint.box.union(try add(image, of: scene, to: target))
        case .group(let group):
            try meter.spend(Cost.node, at: group.origin)
            guard let drawn = try add(group, at: index, of: scene, to: target) else { return }
            try meter.requireRoom(for: drawn.layerPixels * 4, at: group.origin)
            footprint.include(drawn)
            next += group.descendants
        }
    }

    /// Adds a command whose pixels take so many steps.
    @inline(__always) mutating func add(_ command: KernelCall, steps: Int, at origin: SourceMark) throws(LimitError) {
        pending.append(Int32(truncatingIfNeeded: plan.commands.count))
        plan.commands.append(command)
        try count(command.box, steps: steps, at: origin)
    }

    @inline(__always) mutating func count(_ box: PixelBox, steps: Int, at origin: SourceMark) throws(LimitError) {
        lastOrigin = origin
        bandBytes &+= 4 &* (3 &+ box.height &>> Int(plan.bandShift))
        meter.bytes = plan.byteCount + bandBytes
        try meter.spend(steps + Cost.command + box.height / Cost.rows, at: origin)
        try meter.requireRoom(for: 0, at: origin)
    }

    /// Makes a sheet of the pending commands from `first` on.
    mutating func finishSheet(_ footprint: Footprint, from first: Int) {
        let listed: UnsafeBufferPointer<Int32> = UnsafeBufferPointer(
            start: pending.start + first, count: pending.count - first)
        plan.addSheet(box: footprint.box, stage: footprint.stage, commands: listed)
        plan.layerPixels = max(plan.layerPixels, footprint.layerPixels)
        pending.count = first
    }
}
