import ShapeInterpreter
import ShapeMotion
import ShapeSyntax

/// A named moment of the scene's timeline.
package struct Marker: Sendable {
    package let name: String
    package let time: Double
}

extension Library {
    private static let mostMarkers: Int = 10_000

    static var marker: Builtin {
        Builtin(
            .function, "marker",
            "Names a moment, for `--time NAME` and `shape info`. The name starts with a letter. Every frame must set the same markers, outside any timeline block.",
            example: "scene(duration: 3s)\nmarker(\"reveal\", at: 1.5s)\nduring(1.5s...3s) { circle() }"
        ) { parameters in
            let name = parameters.add("name", .scannedString)
            let moment = parameters.add("at", .seconds)
            return { call in
                let text: String = try call[name]
                let time: Double = try call[moment]
                guard text.first?.isLetter == true, text.utf8.count <= 200 else {
                    throw call.argument(name).mustBe("a short name that starts with a letter")
                }
                try call.set(marker: text, at: time, most: mostMarkers)
                return .nothing
            }
        }
    }
}

extension Call {
    /// The first run of a script finds the markers, and the frames only check them.
    fileprivate func set(marker name: String, at time: Double, most: Int) throws {
        guard stage.timelineDepth == 0, !machine.isAlone, !stage.hasEndedTopLevel else {
            throw Fault(
                "a marker belongs to the whole scene, so it cannot be set inside this block",
                hint: "move it to the top level")
        }
        if stage.markers[name] == time { return }
        guard !stage.areSettingsFixed else {
            throw Fault("the markers change with the time", hint: "set each one in every frame, at a fixed time")
        }
        guard stage.markers[name] == nil else {
            throw Fault("the marker \(name.source) is set at two times", hint: "rename one")
        }
        guard stage.markers.count < most else {
            throw Fault("there are more than \(Spelling.grouped(most)) markers, which is the limit")
        }
        stage.markers[name] = time
    }
}
