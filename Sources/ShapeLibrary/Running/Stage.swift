import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeSystem
import ShapeText

/// What `scene(…)` fixes for every frame.
package struct SceneSettings: Equatable, Sendable {
    package var size: Size = Size(512, 512)
    package var duration: Double = 0
    package var fps: Double = 30
    package var loops: Bool = true
    package var title: String?

    package init() {}
}

/// What a run is told from outside the script.
package struct RunOptions: Sendable {
    package var seed: UInt64 = 0
    package var duration: Double?
    package var fps: Double?
    package var background: Color?
    package var limits: WorkLimits = WorkLimits()

    package init() {}
}

/// The state that built-ins share while one frame runs.
struct Stage {
    var clock: Clock = Clock(time: 0, duration: 0)
    /// Inside `during` or `segment`, which have a duration of their own.
    var hasLocalDuration: Bool = false
    var hasReadClock: Bool = false
    /// The script calls `scene` somewhere, but has not yet in this frame.
    var awaitsScene: Bool = false
    var hasEndedTopLevel: Bool = false
    var sceneCall: Span?
    var settings: SceneSettings = SceneSettings()
    /// Once true, every frame must agree with `settings`.
    var areSettingsFixed: Bool = false
    var background: Color = .clear
    var printed: String = ""
    var warnings: [Fault] = []
    var warnedSpans: Set<Span> = []
    /// Those whose memory this frame has paid for.
    var bitmaps: Set<ObjectIdentifier> = []
    var typesetter: Typesetter?
    let options: RunOptions
    let files: ScriptFiles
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

    func settings(for name: String) throws -> SceneSettings {
        guard !stage.awaitsScene else {
            throw Fault("'\(name)' is read before 'scene' sets it", hint: "move this below the call of scene(…)")
        }
        return stage.settings
    }
}

enum LibraryHost: Host {
    static func stack(_ graphics: Items, in machine: Machine) throws -> Value {
        let children: ArenaArray<Graphic> = try machine.arena.array(graphics.compactMap(\.graphic))
        return Value(try GraphicMaker(arena: machine.arena, origin: children[0].origin).layers(children))
    }

    static func origin(of value: Value) -> Span? {
        value.graphic.map { Span(bits: $0.origin.bits) } ?? value.step?.span ?? value.key?.span ?? value.segment?.span
    }

    static func fault(for error: any Error) -> Fault? {
        if let error = error as? TextLayoutError { return Fault(error.message, hint: error.hint) }
        guard let error = error as? LayoutError else { return nil }
        return Fault(
            error.message, at: Span(bits: error.origin.bits), hint: error.hint,
            notes: error.other.map { [Fault.Note($0.message, at: Span(bits: $0.origin.bits))] } ?? [])
    }

    /// The error for a path step, a key or a segment that stands where it has no meaning.
    static func misplaced(_ value: Value) -> Fault? {
        let homes: [Value.Kind: String] = [
            .step: "path { … } or a 'shape'", .key: "keyframes { … } or follow { … }", .segment: "sequence { … }",
        ]
        return homes[value.kind].map { Fault("\(value.kind.noun) belongs inside \($0)", at: origin(of: value)) }
    }
}
