import ShapeGeometry
import ShapeInterpreter
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeSystem
import ShapeText

/// What this frame, or the run of a simulation, has paid for and may use again.
struct PaidWork {
    var routes: [RouteKey: PathMeasure] = [:]
    var drawings: [DrawingKey: Drawing] = [:]
    /// By the arena's epoch.
    var glyphs: [UInt32: Set<GlyphKey>] = [:]
}

/// The state that built-ins share while one frame runs.
struct Stage {
    var clock: Clock = Clock(time: 0, duration: 0)
    var time: Double = 0
    /// Inside `during` or `segment`, which have a duration of their own.
    var hasLocalDuration: Bool = false
    /// While `time` is one sample of a motion blur, the time of its frame.
    var frameTime: Double?
    var timelineDepth: Int = 0
    var hasReadClock: Bool = false
    /// The script calls `scene` somewhere, but has not yet in this frame.
    var awaitsScene: Bool = false
    var hasEndedTopLevel: Bool = false
    var layoutsInProgress: Int = 0
    var sceneCall: Span?
    var settings: SceneSettings = SceneSettings()
    var markers: [String: Double] = [:]
    /// Once true, every frame must agree with `settings` and `markers`.
    var areSettingsFixed: Bool = false
    var doSettingsVary: Bool = false
    var background: Color = .clear
    var printed: String = ""
    var warnings: [Remark] = []
    var warnedSpans: Set<Span> = []
    var notes: Set<Fault.Note> = []
    /// The check for amounts that are ordered as text spends no steps, so this bounds its work.
    var amountChecksLeft: Int = 4_000_000
    var paid: PaidWork = PaidWork()
    var segmentLog: SegmentLog = SegmentLog()
    /// How many cores one frame may use.
    var threads: Int = 1
    var typesetter: Typesetter?
    let simulations: SimulationCache
    let options: RunOptions
    let files: ScriptFiles

    /// The clock outside any timeline block.
    var sceneClock: Clock { Clock(time: time, duration: settings.duration) }
}

extension Machine {
    @inline(__always) var stage: Stage {
        unsafeAddress { UnsafePointer(context.assumingMemoryBound(to: Stage.self)) }
        nonmutating unsafeMutableAddress { context.assumingMemoryBound(to: Stage.self) }
    }
}

extension Call {
    @inline(__always) var stage: Stage {
        unsafeAddress { UnsafePointer(machine.context.assumingMemoryBound(to: Stage.self)) }
        nonmutating unsafeMutableAddress { machine.context.assumingMemoryBound(to: Stage.self) }
    }

    @inline(__always) func readClock() -> Clock {
        machine.noteVariation()
        stage.hasReadClock = true
        return stage.clock
    }

    /// For what moves by whole frames. It holds still through a motion blur, which would otherwise show it twice.
    func readFrameClock() -> Clock {
        let clock: Clock = readClock()
        guard let time = stage.frameTime, clock == stage.sceneClock else { return clock }
        return Clock(time: time, duration: clock.duration)
    }

    func settings(for name: String) throws -> SceneSettings {
        guard !stage.awaitsScene else {
            throw Fault("'\(name)' is read before 'scene' sets it", hint: "move this below the call of scene(…)")
        }
        return stage.settings
    }
}
