import ShapeBaking
import ShapeCodecs
import ShapeGeometry
import ShapeInterpreter
import ShapeLibrary
import ShapeLottie
import ShapeRaster
import ShapeScene
import ShapeSyntax
import ShapeSystem
import Synchronization

/// All that one thread needs to make frames: its own tree of the program, and buffers that it reuses.
package final class Worker {
    private final class Flag: Sendable {
        let isSet: Atomic<Bool> = Atomic(false)
    }

    package let frames: FrameMaker
    package private(set) lazy var pngSeries: PNGSeries = PNGSeries()
    /// How many cores one frame's pixels may use.
    package var threads: Int {
        get { frames.threads }
        set { frames.threads = newValue }
    }
    private(set) lazy var rasterizer: Rasterizer = Rasterizer(dithers: options.dithers)
    let sources: SourceMap
    let options: LoadedScript.Options
    /// For motion blur.
    var exposure: (sum: Exposure, frame: StampedPicture) = (Exposure(), StampedPicture())
    /// Those that it has told of.
    var bakedEffects: Set<BakedEffect> = []
    var caveats: Set<LottieCaveat> = []
    private let limits: WorkLimits
    private let cancellation: Flag
    private(set) var time: Double = 0

    init(_ loaded: LoadedProgram, options: LoadedScript.Options, header: SceneHeader?) throws(EngineError) {
        let flag: Flag = Flag()
        let isInterrupted: @Sendable () -> Bool = options.isInterrupted
        var run: RunOptions = RunOptions()
        run.seed = options.seed
        run.duration = options.duration
        run.progress = options.progress
        run.fps = options.fps
        run.background = options.background
        // The bounds keep all later sums of steps and bytes from overflowing.
        run.limits = WorkLimits(
            steps: min(max(options.maxSteps, 1), 1 << 46), bytes: min(max(options.maxMemory, 64 << 10), 1 << 40)
        ) {
            flag.isSet.load(ordering: .relaxed) || isInterrupted()
        }
        sources = loaded.sources
        self.options = options
        limits = run.limits
        cancellation = flag
        do {
            frames = try FrameMaker(loaded.program, files: loaded.files, options: run, header: header)
        } catch {
            throw EngineError(error.all, in: loaded.sources)
        }
    }

    package var scene: Scene { frames.scene }
    var printed: String { frames.printed }

    /// For a frame that is made by itself.
    func useAllCores() { threads = min(Threads.usableCores, Threads.mostThatFit(eachUsing: options.maxMemory)) }

    /// What this runs prints again in the first frame, so its lines show only if it fails.
    func readHeader() throws(EngineError) -> SceneHeader {
        do {
            return try frames.readHeader()
        } catch {
            if !printed.isEmpty { options.print(printed) }
            throw explain(error)
        }
    }

    func makeScene(at time: Double, frameTime: Double? = nil) throws {
        self.time = time
        defer {
            if let remark = options.remark { frames.takeRemarksOnFiles().map(diagnostic).forEach(remark) }
        }
        try frames.evaluate(at: time, frameTime: frameTime)
        try frames.layOut()
    }

    /// Draws the latest frame, with its motion blur.
    package func draw(size: PixelSize, window: PixelWindow? = nil, into picture: inout Picture) throws {
        try draw(scene, window: window, size: size, into: &picture)
        if let seconds = exposureTime { try blur(&picture, over: seconds, window: window) }
    }

    /// The same, over an earlier frame, of which it keeps what has not changed.
    package func draw(size: PixelSize, over frame: inout StampedPicture) throws {
        try drawSharp(window: nil, size: size, over: &frame)
        guard let seconds = exposureTime else { return }
        frame.stamps = []
        try blur(&frame.picture, over: seconds, window: nil)
    }

    private var exposureTime: Double? {
        let shutter: Double = options.shutter ?? frames.settings.shutter
        return shutter > 0 && frames.hasReadClock ? shutter / frames.settings.fps : nil
    }

    func draw(_ scene: Scene, window: PixelWindow?, size: PixelSize, into picture: inout Picture) throws {
        try rasterizer.draw(
            scene, width: size.width, height: size.height, view: window?.view(ofCanvas: scene.size), threads: threads,
            limits: frames.drawingLimits, into: &picture)
    }

    func drawSharp(window: PixelWindow?, size: PixelSize, over frame: inout StampedPicture) throws {
        try rasterizer.draw(
            scene, width: size.width, height: size.height, view: window?.view(ofCanvas: scene.size), threads: threads,
            limits: frames.drawingLimits, over: &frame)
    }

    /// The shapes under a point, topmost first.
    package func pick(at point: Point) throws -> [(id: String?, location: SourceDiagnostic.Location)] {
        try scene.hits(at: point, limits: frames.drawingLimits).compactMap { (hit: Hit) in
            location(of: Span(bits: hit.origin.bits)).map { (hit.id, $0) }
        }
    }

    /// For a worker that traces calls.
    func pickInDetail(at point: Point) throws -> [PickedShape] {
        let hits: [Hit] = try scene.hits(at: point, limits: frames.drawingLimits)
        let bounds: [Rect] = try scene.inkBounds(of: hits, limits: frames.drawingLimits)
        let identities: [NodeIdentity] = scene.identities()
        var meter: WorkMeter = WorkMeter(frames.drawingLimits)
        var picked: [PickedShape] = []
        for (hit, box) in zip(hits, bounds) {
            guard let place = location(of: Span(bits: hit.origin.bits)) else { continue }
            guard let calls = frames.calls(above: hit.origin) else { throw LimitError(.memory, at: hit.origin) }
            try meter.charge(bytes: calls.count * PickedShape.bytesPerCall, at: hit.origin)
            picked.append(
                PickedShape(
                    id: hit.id, location: place, calls: calls.compactMap(location),
                    occurrence: identities[hit.nodes.lowerBound].occurrence, bounds: box))
        }
        return picked
    }

    func location(of span: Span) -> SourceDiagnostic.Location? {
        sources.location(of: span).map { SourceDiagnostic.Location($0) }
    }

    package func takeWarnings() -> [SourceDiagnostic] { frames.takeWarnings().map(diagnostic) }

    private func diagnostic(_ remark: Remark) -> SourceDiagnostic {
        var diagnostic: SourceDiagnostic = SourceDiagnostic(
            remark.fault, in: sources, severity: remark.severity == .note ? .note : .warning,
            time: frames.hasReadClock && !remark.isAboutFile ? time : nil)
        diagnostic.isAboutFile = remark.isAboutFile
        return diagnostic
    }

    /// May be called from any thread.
    func setCancelled(_ isCancelled: Bool) { cancellation.isSet.store(isCancelled, ordering: .relaxed) }

    /// Places an error of the latest frame, and adds its time if that matters.
    package func explain(_ error: any Error) -> EngineError {
        if let known = error as? EngineError { return known }
        return EngineError(
            [Fault(explaining: error, limits: limits)], in: sources, time: frames.hasReadClock ? time : nil)
    }
}
