internal import CRasterKernels
import ShapeGeometry
import ShapeScene
import ShapeSystem

/// Draws scenes into pixels. It keeps its buffers from frame to frame, so give each worker its own.
package final class Rasterizer {
    private var planner: Planner
    /// The batch that is painted while the next is planned.
    private var earlierPlan: Plan = Plan()
    private let pool: PainterPool

    /// With `dithers`, gradients and blurs are rounded by an ordered pattern, which hides their bands.
    package init(kernels: KernelSet = .preferred, dithers: Bool = false) {
        planner = Planner(kernels: kernels.table)
        planner.dithers = dithers
        pool = PainterPool(kernels: kernels.table)
    }

    /// By the latest `draw`.
    package var stepsSpent: Int { planner.meter.stepsSpent }

    /// Maps the scene's size onto `width` × `height`, unless `view` scales and moves it otherwise. The bytes, and any error, are the
    /// same for any `threads`.
    ///
    /// Groups are followed by recursion, so a deep scene needs a deep stack. After an error the picture is unfinished.
    package func draw(
        _ scene: Scene, width: Int, height: Int, view: Transform? = nil, threads: Int = 1,
        limits: WorkLimits = WorkLimits(),
        into picture: inout Picture
    ) throws(LimitError) {
        var frame: StampedPicture = StampedPicture()
        swap(&frame.picture, &picture)
        defer { swap(&frame.picture, &picture) }
        try draw(
            scene, width: width, height: height, view: view, threads: threads, limits: limits, over: &frame,
            reuses: false)
    }

    /// The same, but it paints only the tiles that differ from what the frame shows. All of the scene is still planned and
    /// paid for, so the limits never depend on that.
    package func draw(
        _ scene: Scene, width: Int, height: Int, view: Transform? = nil, threads: Int = 1,
        limits: WorkLimits = WorkLimits(),
        over frame: inout StampedPicture, reuses: Bool = true
    ) throws(LimitError) {
        guard max(width, height) <= Picture.largestSide else { throw LimitError(.memory, at: SourceMark()) }
        if (frame.picture.width, frame.picture.height) != (width, height) { frame.stamps = [] }
        frame.picture.resize(width: max(width, 0), height: max(height, 0))
        guard width > 0, height > 0 else { return }
        let box: PixelBox = PixelBox(left: 0, top: 0, right: Int32(width), bottom: Int32(height))
        let view: Transform = view ?? PixelWindow(fullWidth: width, fullHeight: height).view(ofCanvas: scene.size)
        let background: UInt32 = scene.background.pixel
        planner.begin(canvas: Target(view: view, box: box), limits: limits)
        planner.threads = threads
        var next: Int = view.isFinite ? 0 : scene.nodes.count
        try planner.planBatch(of: scene, from: &next)
        var isFirst: Bool = true
        while true {
            let isLast: Bool = next == scene.nodes.count
            let canvas: Canvas = Canvas(
                box: box, background: isFirst ? background : nil,
                unpremultiplies: isLast && (background >> 24 != 255 || planner.erases))
            let origin: SourceMark = planner.lastOrigin
            let images: [Bitmap.Level] = planner.images.levels
            func paint(_ plan: borrowing Plan) throws(LimitError) {
                let isFinished: Bool = pool.paint(
                    plan, images: images, on: canvas, in: &frame, reuses: reuses && isFirst && isLast, threads: threads,
                    limits: limits)
                if !isFinished { throw LimitError(.interrupted, at: origin) }
            }
            if isLast { return try paint(planner.plan) }
            if threads > 1 && planner.plan.byteCount < limits.bytes / 16 {
                swap(&planner.plan, &earlierPlan)
                try together { () throws(LimitError) in
                    try paint(earlierPlan)
                } and: { () throws(LimitError) in
                    try planner.planBatch(of: scene, from: &next)
                }
            } else {
                try paint(planner.plan)
                try planner.planBatch(of: scene, from: &next)
            }
            isFirst = false
        }
    }

    private func together(_ first: () throws(LimitError) -> Void, and second: () throws(LimitError) -> Void)
        throws(LimitError)
    {
        var firstResult: Result<Void, LimitError> = .success(())
        var secondResult: Result<Void, LimitError> = .success(())
        Threads.run(2) { (index: Int) in
            if index == 0 { firstResult = Result(catching: first) } else { secondResult = Result(catching: second) }
        }
        try firstResult.get()
        try secondResult.get()
    }
}

extension Picture {
    /// New bytes are left unset, so that each page is first touched by the thread that paints it.
    fileprivate mutating func resize(width: Int, height: Int) {
        self.width = width
        self.height = height
        let count: Int = width * height * 4
        guard bytes.count != count else { return }
        bytes = []
        bytes = [UInt8](unsafeUninitializedCapacity: count) {
            (buffer: inout UnsafeMutableBufferPointer<UInt8>, initialized: inout Int) in
            preferHugePages(UnsafeMutableRawBufferPointer(buffer))
            initialized = count
        }
    }
}
