import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeSystem
import ShapeText

/// Runs a script and lays it out, frame after frame. It serves one thread at a time, which needs a deep stack.
package final class FrameMaker {
    private final class StageBox {
        let pointer: UnsafeMutablePointer<Stage> = .allocate(capacity: 1)

        init(_ stage: Stage) { pointer.initialize(to: stage) }

        deinit {
            pointer.deinitialize(count: 1)
            pointer.deallocate()
        }
    }

    private let box: StageBox
    private let interpreter: Interpreter
    private let parameterCount: Int
    private var layout: Layout = Layout()
    private var result: (collected: Value, last: Value) = (.nothing, .nothing)

    private var stage: Stage {
        unsafeAddress { UnsafePointer(box.pointer) }
        unsafeMutableAddress { box.pointer }
    }

    /// With no `header`, `readHeader` must come before any frame.
    package init(_ program: Program, files: ScriptFiles, options: RunOptions, header: SceneHeader?) throws(Faults) {
        box = StageBox(
            Stage(
                settings: header?.settings ?? SceneSettings(),
                markers: Dictionary(uniqueKeysWithValues: header?.markers.map { ($0.name, $0.time) } ?? []),
                areSettingsFixed: header != nil, simulations: SimulationCache(memoryLimit: options.limits.bytes),
                options: options, files: files
            ))
        interpreter = try Interpreter(
            program, builtins: Library.table, host: LibraryHost.self, context: box.pointer, limits: options.limits)
        parameterCount = program.parameterNames.count
        stage.warnings = program.warnings.map(Remark.init)
    }

    /// The latest frame. It is refilled in place, so hold on to it no longer than needed.
    package var scene: Scene { layout.scene }
    package var settings: SceneSettings { stage.settings }
    package var sceneCall: Span? { stage.sceneCall }
    package var hasReadClock: Bool { stage.hasReadClock }
    package var hasCollected: Bool { result.collected.count > 0 }

    /// How many cores one frame may use.
    package var threads: Int {
        get { stage.threads }
        set { stage.threads = newValue }
    }

    /// What drawing the latest frame may still spend.
    package var drawingLimits: WorkLimits {
        var limits: WorkLimits = stage.options.limits
        limits.bytes -= interpreter.machine.arena.used + layout.sceneBytes
        return limits
    }

    /// Runs the script at time 0, as far as its `scene` and its last `param`, or to its end if it has markers.
    package func readHeader() throws(Fault) -> SceneHeader {
        stage.settings.duration = stage.options.duration ?? stage.settings.duration
        stage.settings.fps = stage.options.fps ?? stage.settings.fps
        try run(at: 0) {
            !interpreter.uses("marker") && !stage.awaitsScene && interpreter.parameters.count == parameterCount
        }
        stage.areSettingsFixed = true
        let sceneCall: Span? = stage.sceneCall
        if stage.hasReadClock, sceneCall != nil {
            // A second moment shows at once whether the settings move. Its other errors wait for their frame.
            do {
                try run(at: 0.618) { !stage.awaitsScene }
            } catch {
                if stage.doSettingsVary { throw error }
            }
        }
        return SceneHeader(
            settings: stage.settings, sceneCall: sceneCall, parameters: interpreter.parameters,
            markers: stage.markers.sorted { ($0.value, $0.key) < ($1.value, $1.key) }.map {
                Marker(name: $0.key, time: $0.value)
            })
    }

    /// With a `frameTime`, the time is one sample of that frame's motion blur.
    package func evaluate(at time: Double, frameTime: Double? = nil) throws(Fault) {
        stage.frameTime = frameTime
        try run(at: time) { false }
    }

    /// By the latest frame's script and layout.
    package var stepsSpent: Int { stage.options.limits.steps - interpreter.machine.stepsLeft + layout.stepsSpent }

    /// Fills `scene` with what the latest evaluation drew, and with its last value if that is a drawing.
    package func layOut() throws(Fault) {
        let machine: Machine = interpreter.machine
        do {
            var graphics: [Graphic] = []
            graphics.reserveCapacity(result.collected.count)
            for value in [result.collected, isLastValueDrawing ? result.last : .nothing] {
                try machine.appendGraphics(in: value, to: &graphics) { (_: Value) in Fault("this cannot be drawn") }
            }
            layout.scene.title = stage.settings.title
            layout.scene.background = stage.options.background ?? stage.background
            try ScriptLayout(script: interpreter.reentry).place(graphics, with: &layout)
        } catch {
            throw machine.locate(error, at: interpreter.lastStatement)
        }
    }

    /// Whether the last value is a graphic, or a list that starts with one.
    package var isLastValueDrawing: Bool {
        var value: Value = result.last
        while let first = value.list?.first(where: { $0.kind != .nothing }) { value = first }
        return value.kind == .graphic
    }

    /// The last value as source, and as a colour if it is one. Nil if the script does not end in an expression.
    package func lastValue() throws(Fault) -> (source: String, color: Color?)? {
        do {
            return result.last.kind == .nothing
                ? nil : (try interpreter.machine.source(of: result.last), result.last.color)
        } catch {
            throw interpreter.machine.locate(error, at: interpreter.lastStatement)
        }
    }

    /// What `print` wrote in the latest run, even if that failed.
    package var printed: String { stage.printed }

    /// Must come before the first run, so that cached constants are traced too.
    package func traceCalls() { interpreter.machine.traceCalls() }

    /// Innermost first. Nil if they were not traced, or did not fit in memory.
    package func calls(above mark: SourceMark) -> [Span]? { interpreter.machine.calls(above: mark) }

    /// It holds for the frames from now on.
    package func tracePlacing(_ isTraced: Bool) { layout.isTraced = isTraced }
    package func noteLetters(_ areNoted: Bool) { layout.notesLetters = areNoted }
    package var placingTrace: PlacingTrace { layout.trace }

    package func logSegments() { stage.segmentLog.isKept = true }
    package var segments: [TimedSegment] { stage.segmentLog.segments }

    /// Each place warns once.
    package func takeWarnings() -> [Remark] {
        let draws: Bool = stage.sceneCall != nil || hasCollected
        defer { stage.warnings.removeAll { draws || !$0.waitsForDrawing } }
        return stage.warnings.filter { draws || !$0.waitsForDrawing }
    }

    /// Those about data and artwork, which hold whatever the command is.
    package func takeRemarksOnFiles() -> [Remark] {
        defer { stage.warnings.removeAll { !$0.waitsForDrawing } }
        return stage.warnings.filter { !$0.waitsForDrawing }
    }

    private func run(at time: Double, until isDone: () -> Bool) throws(Fault) {
        stage.time = time
        stage.clock = stage.sceneClock
        stage.hasLocalDuration = false
        stage.hasReadClock = false
        stage.hasEndedTopLevel = false
        stage.awaitsScene = interpreter.uses("scene")
        stage.sceneCall = nil
        stage.background = .clear
        stage.printed = ""
        stage.paid = PaidWork()
        stage.segmentLog.beginFrame()
        stage.simulations.beginFrame()
        stage.typesetter?.beginFrame()
        result = (.nothing, .nothing)
        result = try interpreter.run(until: isDone)
        stage.awaitsScene = false
        stage.hasEndedTopLevel = true
    }
}
