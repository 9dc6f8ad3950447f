import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    static var scene: [Builtin] {
        [
            Builtin(
                .function,
                "scene(width: 512, height: 512, background: clear, duration: 0, fps: 30, loop: true, title?)",
                "Sets the canvas and the timeline. It comes at most once, before any drawing, and only `background` may depend on the time. The title is the SVG's accessible name.",
                example:
                    "scene(width: 200, height: 120, background: white, duration: 2s)\ncircle(radius: 30 + 10 * wave(2s))",
                body: setScene),
            Builtin(.variable, "canvas", "The box of the whole scene.", example: "line((0, 0), canvas.center)") {
                call in
                try call.arena.value(.box, Rect(size: call.settings(for: "canvas").size))
            },
        ]
    }

    private static func setScene(_ call: Call) throws -> Value {
        if let earlier = call.stage.sceneCall {
            throw Fault(
                "'scene' is called twice",
                notes: earlier == call.span ? [] : [Fault.Note("it is first called here", at: earlier)])
        }
        guard !call.machine.hasCollected, !call.stage.hasEndedTopLevel else {
            throw Fault("'scene' must come before any drawing", hint: "move it to the top of the script")
        }
        let positive: ClosedRange<Double> = Double.leastNormalMagnitude...Double.infinity
        var settings: SceneSettings = SceneSettings()
        settings.size = Size(try call[0].number(in: positive, "above 0"), try call[1].number(in: positive, "above 0"))
        let (duration, fps): (Double, Double) = (try call[3].seconds(), try call[4].number(in: positive, "above 0"))
        (settings.duration, settings.fps) = (call.stage.options.duration ?? duration, call.stage.options.fps ?? fps)
        settings.loops = try call[5].boolean()
        settings.title = call[6].isNil ? nil : try call[6].string()
        guard !call.stage.areSettingsFixed || settings == call.stage.settings else {
            call.stage.doSettingsVary = true
            throw Fault("the scene's settings change with the time", hint: "only 'background' may depend on the time")
        }
        call.machine.noteVariation()
        call.stage.background = try call[2].color()
        (call.stage.settings, call.stage.sceneCall, call.stage.awaitsScene) = (settings, call.span, false)
        call.stage.clock.duration = settings.duration
        return .nothing
    }
}
