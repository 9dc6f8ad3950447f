import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// The block of a custom shape, which runs during layout under the clock that it was made with.
struct PathBody: BitwiseCopyable {
    let block: Value
    /// Nil for the scene's own, so that the shape is the same in every frame.
    let clock: Clock?
    let span: Span
}

/// Joins layout and the interpreter, each of which may call the other.
struct ScriptLayout: BlockRunner {
    /// Each may take the stack that graphics of the greatest depth need.
    static let deepestNesting: Int = 8

    let script: Reentry

    private var machine: Machine { script.machine }

    /// Places graphics on the canvas, within what the script has left of its limits.
    func place(_ graphics: [Graphic], with layout: inout Layout) throws {
        guard machine.stage.layoutsInProgress < ScriptLayout.deepestNesting else {
            throw Fault(
                "layouts are nested more than \(ScriptLayout.deepestNesting) deep, which is the limit",
                hint: "look for a shape that measures itself")
        }
        machine.stage.layoutsInProgress += 1
        defer { machine.stage.layoutsInProgress -= 1 }
        layout.scene.size = machine.stage.settings.size
        try layout.place(graphics, limits: machine.remainingLimits, runner: self)
    }

    func drawPath(_ handle: BlockHandle, in size: Size, bytesLeft: Int, into path: inout Path) throws -> Int {
        guard let body = handle.block(as: PathBody.self) else { throw Fault("this block does not draw a path") }
        let outer: Clock = machine.stage.clock
        machine.stage.clock = body.clock ?? machine.stage.sceneClock
        defer { machine.stage.clock = outer }
        // The scene and the script share one limit, so what the scene holds is set aside while the body runs.
        let reserved: Int = max(0, machine.remainingLimits.bytes - bytesLeft)
        try machine.arena.charge(reserved)
        defer { try? machine.arena.charge(-reserved) }
        let before: Int = machine.arena.used
        do {
            let steps: Value = try script.gather(body.block, machine.arena.value(.box, Rect(size: size)), at: body.span)
            try path.append(steps: steps, at: body.span, in: machine)
            return machine.arena.used - before
        } catch {
            throw machine.locate(error, at: body.span)
        }
    }
}

extension Machine {
    fileprivate var remainingLimits: WorkLimits {
        WorkLimits(steps: stepsLeft, bytes: arena.limit - arena.used, isInterrupted: limits.isInterrupted)
    }
}

extension Call {
    /// Lays a graphic out on the canvas while the script runs, and lets `inspect` look at the scene. The script pays the
    /// steps of both.
    func withScene<Output>(of graphic: Graphic, for name: String, _ inspect: (Scene, inout WorkMeter) throws -> Output)
        throws -> Output
    {
        _ = try settings(for: name)
        var layout: Layout = Layout()
        try ScriptLayout(script: reentry).place([graphic], with: &layout)
        try machine.spend(Cost.nestedLayout + layout.stepsSpent)
        var meter: WorkMeter = WorkMeter(machine.remainingLimits)
        meter.bytes = layout.sceneBytes
        let output: Output = try inspect(layout.scene, &meter)
        try machine.spend(meter.stepsSpent)
        return output
    }
}
