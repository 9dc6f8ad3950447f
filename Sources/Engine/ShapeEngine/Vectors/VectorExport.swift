import ShapeLibrary
import ShapeLottie
import ShapePDF
import ShapeSVG
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// Joins one or more moments of a script into a file of vectors.
package struct VectorExport {
    private let script: LoadedScript
    private let moments: [Moment]
    private let size: PixelSize
    private let jobs: Int
    private let advance: (_ done: Int) -> Void

    package init(
        _ script: LoadedScript, moments: [Moment], size: PixelSize, jobs: Int,
        advance: @escaping (_ done: Int) -> Void = { _ in }
    ) {
        self.script = script
        self.moments = moments
        self.size = size
        self.jobs = jobs
        self.advance = advance
    }

    /// A scene in which nothing moves gives a still.
    package func animatedSVG() throws(EngineError) -> [UInt8] {
        try joiningFrames(of: "animated SVG") { (limits: WorkLimits) in
            var animation: SVGAnimation = SVGAnimation(limits: limits)
            try forEachFrame { (worker: Worker) in
                try SVGFrame(
                    worker.scene(for: SVGAbilities(), named: "SVG", size: size), width: size.width, height: size.height,
                    limits: worker.frames.drawingLimits)
            } consume: {
                try animation.add($0)
            }
            guard animation.hasMotion else {
                return try script.withFrame(at: moments[0].time, prints: false) { try $0.svg(size: size) }
            }
            return try animation.text(
                fps: script.fps, loops: script.loops,
                paper: script.header.settings.paper(for: size, options: script.options))
        }
    }

    /// With `isZipped` it is a dotLottie file.
    package func lottie(isZipped: Bool = false) throws(EngineError) -> [UInt8] {
        let settings: LottieSettings = LottieSettings(
            width: size.width, height: size.height, fps: script.fps, loops: script.loops, title: script.title,
            markers: script.header.markers.map { ($0.name, ($0.time - moments[0].time) * script.fps) })
        return try joiningFrames(of: "Lottie file") { (limits: WorkLimits) in
            var animation: LottieAnimation = LottieAnimation(settings, limits: limits)
            try forEachFrame {
                try $0.lottieFrame(size: size)
            } consume: {
                try animation.add($0)
            }
            let text: [UInt8] = try animation.text()
            return isZipped ? LottieAnimation.archive(text) : text
        }
    }

    /// One page for each moment, at a `printSize`. The bytes come page by page.
    package func pdf(_ write: ([UInt8]) throws -> Void) throws {
        let document: PDFDocument = PDFDocument()
        try forEachPage { try write(add($0, to: document)) }
        try write(document.finish())
    }

    package func pdf() throws(EngineError) -> [UInt8] {
        var file: [UInt8] = []
        do { try pdf { file += $0 } } catch { throw script.explain(error) }
        return file
    }

    /// One file for each moment.
    package func pdfSeries(_ write: (Moment, [UInt8]) throws -> Void) throws {
        var rest: ArraySlice<Moment> = moments[...]
        try forEachPage { (page: Page) in
            let document: PDFDocument = PDFDocument()
            try write(rest.removeFirst(), add(page, to: document) + document.finish())
        }
    }

    private typealias Page = (scene: Scene, limits: WorkLimits)

    private func forEachPage(_ consume: (Page) throws -> Void) throws {
        try forEachFrame(
            notesLetters: true,
            produce: { (try $0.scene(for: PDFAbilities(), named: "PDF", size: size), $0.frames.drawingLimits) },
            consume: consume)
    }

    private func add(_ page: Page, to document: PDFDocument) throws(EngineError) -> [UInt8] {
        do {
            return try document.add(
                page.scene, size: script.header.settings.pageSize(scale: size.scale), limits: page.limits)
        } catch {
            throw script.explain(error)
        }
    }

    private func forEachFrame<Frame>(
        notesLetters: Bool = false, produce: (Worker) throws -> Frame, consume: (Frame) throws -> Void
    ) throws {
        var done: Int = 0
        try script.run(moments, jobs: jobs, size: size, notesLetters: notesLetters, reusing: Frame?.none) {
            (worker: Worker, frame: inout Frame?) in
            frame = nil
            frame = try produce(worker)
        } consume: { (_: Moment, frame: Frame?) in
            if let frame { try consume(frame) }
            done += 1
            advance(done)
        }
    }

    /// For a format that keeps all its frames until the end, within one memory limit.
    private func joiningFrames(of format: String, _ body: (WorkLimits) throws -> [UInt8]) throws(EngineError) -> [UInt8]
    {
        do {
            return try Threads.withDeepStack { try body(WorkLimits(bytes: max(script.options.maxMemory, 0))) }
        } catch let error as LimitError where error.cause == .memory {
            throw script.memoryError(forAllFramesOf: format)
        } catch {
            throw script.explain(error)
        }
    }
}
