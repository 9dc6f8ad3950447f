internal import CRasterKernels
import ShapeGeometry
import ShapeScene

/// Draws scenes into pixels. It keeps its buffers from frame to frame, so give each worker its own.
package final class Rasterizer {
    private var planner: Planner = Planner()
    private let crew: Crew

    package init(kernels: KernelSet = .preferred) { crew = Crew(kernels: kernels.table) }

    /// Maps the scene's size onto `width` × `height`. The bytes, and any error, are the same for any `threads`.
    ///
    /// Groups are followed by recursion, so a deep scene needs a deep stack. After an error the picture is unfinished.
    package func draw(
        _ scene: Scene, width: Int, height: Int, threads: Int = 1, limits: WorkLimits = WorkLimits(),
        into picture: inout Picture
    ) throws(LimitError) {
        guard max(width, height) <= Picture.largestSide else { throw LimitError(.memory, at: SourceMark()) }
        picture.resize(width: max(width, 0), height: max(height, 0))
        guard width > 0, height > 0 else { return }
        let box: PixelBox = PixelBox(left: 0, top: 0, right: Int32(width), bottom: Int32(height))
        let view: Transform = .scale(Double(width) / scene.size.width, Double(height) / scene.size.height)
        let background: UInt32 = scene.background.pixel
        planner.begin(canvas: Target(view: view, box: box), limits: limits)
        var next: Int = view.isFinite ? 0 : scene.nodes.count
        repeat {
            let isFirst: Bool = !planner.hasPlanned
            try planner.planBatch(of: scene, from: &next)
            let isFinished: Bool = picture.bytes.withUnsafeMutableBytes { (bytes: UnsafeMutableRawBufferPointer) in
                guard let pixels = bytes.baseAddress?.assumingMemoryBound(to: UInt32.self) else { return true }
                let canvas: Canvas = Canvas(
                    surface: Surface(pixels: pixels, box: box), background: isFirst ? background : nil,
                    unpremultiplies: next == scene.nodes.count && background >> 24 != 255)
                return crew.paint(planner.plan, bitmaps: scene.bitmaps, on: canvas, threads: threads, limits: limits)
            }
            guard isFinished else { throw LimitError(.interrupted, at: planner.lastOrigin) }
        } while next < scene.nodes.count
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
        bytes = [UInt8](unsafeUninitializedCapacity: count) { (_, initialized: inout Int) in initialized = count }
    }
}
