import ShapeKit

// Uses every public declaration of ShapeKit.

var options = Script.Options(parameters: ["side": "4"], seed: 1, root: ".")
options.parameters["side"] = "2"
(options.seed, options.root, options.maxSteps, options.maxMemory) = (7, nil, 10_000, 1 << 24)
options.print = { precondition($0 == "hello\n") }
let source = """
    /// A side.
    param side = 1 in 1...4
    scene(4, 2, duration: 1s, fps: 2, title: "Test")
    print("hello")
    rectangle(side, side).fill(#FF0000)
    """
let script = try Script(source: source, name: "test", options: options)
precondition((script.width, script.height, script.duration, script.fps) == (4, 2, 1, 2))
precondition(script.loops && script.title == "Test" && script.frameCount == 2 && script.time(ofFrame: 1) == 0.5)

let parameter: Script.Parameter = script.parameters[0]
precondition(
    [parameter.name, parameter.type, parameter.defaultValue, parameter.value] == ["side", "number", "1", "2"])
precondition(parameter.allowed == "1...4" && parameter.help == "A side.")

let pixels: Pixels = try script.pixels(at: 0.5, scale: 1)
precondition((pixels.width, pixels.height) == (4, 2) && pixels.rgba[3..<8] == [0, 255, 0, 0, 255])
precondition(pixels.png()[1..<4] == [80, 78, 71])
let svg: String = try script.svg(at: 0, scale: 2)
precondition(svg.hasPrefix("<svg"))

var frames: [Int] = []
try script.forEachFrame(scale: 1, jobs: 2) { frame, drawn in if drawn == pixels { frames.append(frame) } }
precondition(frames == [0, 1])

do {
    _ = try Script(source: "\ncircle(radius: 1 / (t - 2)).rotate(t)").pixels()
    preconditionFailure("a wrong script was drawn")
} catch {
    let (failure, diagnostic): (ShapeError, Diagnostic) = (error, error.diagnostics[0])
    let location: Diagnostic.Location? = diagnostic.location
    precondition(location?.file == "script" && location?.line == 2 && location?.column == 36)
    precondition(diagnostic.time == 0 && diagnostic.hint != nil && !diagnostic.message.isEmpty)
    precondition(failure.description == diagnostic.description && location?.description == "script:2:36")
}

let loaded = try Script(contentsOf: CommandLine.arguments[1])
let first = try loaded.pixels()
precondition(first.rgba.contains(255))

var waiting = Script.Options()
waiting.progress = { done, total in precondition(done <= total) }
let counting = try Script(source: "marker(\"end\", at: 2s)\nassert(simulate(0) { $0 + 1 } == frame)", options: waiting)
precondition(counting.markers == ["end": 2])
_ = try counting.pixels(at: 2)

var noting = Script.Options()
noting.note = { (note: Diagnostic) in precondition(!note.message.isEmpty) }
let moving = try Script(source: "scene(9, 9, duration: 1s, fps: 4)\ncircle().offset(x: t).blur(1)", options: noting)
let (animated, lottie): (String, String) = (
    try moving.animatedSVG(scale: 1, jobs: 2), try moving.lottie(scale: 1, jobs: 2)
)
precondition(animated.contains("<animate") && lottie.contains("\"layers\""))
let pages: [UInt8] = try loaded.pdf(at: [0, 1], scale: 1, jobs: 2)
precondition(pages.starts(with: "%PDF".utf8))
_ = (try moving.animatedSVG(), try moving.lottie(), try moving.pdf())

let banner = try Script(source: "scene(5000, 100, unit: .mm, duration: 1s, fps: 2)\ncircle().offset(x: t)")
for text in [try banner.svg(), try banner.animatedSVG()] { precondition(text.contains("width=\"5000mm\"")) }
