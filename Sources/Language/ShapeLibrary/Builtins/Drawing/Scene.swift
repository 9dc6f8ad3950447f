import ShapeGeometry
import ShapeInterpreter
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Library {
    static var scene: [Builtin] {
        [
            Builtin(
                .function, "scene",
                "Sets the canvas and the timeline. It comes at most once, before any drawing, and only `background` may depend on the time. The title is the SVG's accessible name. `motionBlur` is the shutter's angle: 180deg is open for half of each frame. `unit` is what a length of 1 is on paper.",
                example:
                    "scene(width: 200, height: 120, background: white, duration: 2s)\ncircle(radius: 30 + 10 * wave(2s))"
            ) { parameters in
                let width = parameters.add("width", .positive, default: "512")
                let height = parameters.add("height", .positive, default: "512")
                let background = parameters.add("background", .color, default: "clear")
                let duration = parameters.add("duration", .seconds, default: "0")
                let fps = parameters.add("fps", .positive, default: "30")
                let loop = parameters.add("loop", .boolean, default: "true")
                let title = parameters.addTrailing("title", .string.optional)
                let motionBlur = parameters.add("motionBlur", .degrees, default: "0deg")
                let unit = parameters.add("unit", .choice(CanvasUnit.self), default: ".px")
                return { call in
                    try call.requireFirstScene()
                    var settings: SceneSettings = SceneSettings()
                    settings.size = try Size(call[width], call[height])
                    settings.unit = try call[unit]
                    settings.duration = try call[duration]
                    settings.fps = try call[fps]
                    settings.loops = try call[loop]
                    settings.title = try call[title]
                    settings.shutter = try call[motionBlur] / 360
                    guard (0...SceneSettings.longestShutter).contains(settings.shutter) else {
                        throw call.argument(motionBlur).mustBe(
                            "from 0deg to \((360 * SceneSettings.longestShutter).source)deg")
                    }
                    try call.adopt(settings, background: background)
                    return .nothing
                }
            },
            Builtin(.variable, "canvas", "The box of the whole scene.", example: "line((0, 0), canvas.center)") { _ in
                { call in try call.arena.value(.box, Rect(size: call.settings(for: "canvas").size)) }
            },
        ]
    }
}

extension Call {
    fileprivate func requireFirstScene() throws {
        if let earlier = stage.sceneCall {
            throw Fault(
                "'scene' is called twice",
                notes: earlier == span ? [] : [Fault.Note("it is first called here", at: earlier)])
        }
        guard !machine.hasCollected, !stage.hasEndedTopLevel else {
            throw Fault("'scene' must come before any drawing", hint: "move it to the top of the script")
        }
    }

    /// The run's options override what the script asks for.
    fileprivate func adopt(_ asked: SceneSettings, background: Parameter<ColorKind>) throws {
        var settings: SceneSettings = asked
        settings.duration = stage.options.duration ?? asked.duration
        settings.fps = stage.options.fps ?? asked.fps
        guard !stage.areSettingsFixed || settings == stage.settings else {
            stage.doSettingsVary = true
            throw Fault("the scene's settings change with the time", hint: "only 'background' may depend on the time")
        }
        machine.noteVariation()
        stage.background = try self[background]
        stage.settings = settings
        stage.sceneCall = span
        stage.awaitsScene = false
        stage.clock.duration = settings.duration
    }
}
