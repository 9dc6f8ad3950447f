import ShapeGeometry
import ShapeKit
import ShapeLibrary
import ShapeScene
import ShapeSyntax

extension Flag {
    static let strict: Flag = Flag(name: "--strict", help: "Makes warnings fail.")
}

extension Command {
    static var check: Command {
        Command(
            name: "check", operands: ["PATH…"], summary: "Evaluates every frame of each script, and writes no picture.",
            details:
                "A PATH is a script, or a folder that is searched for scripts. It reports the first time at which a script fails. It warns of a negative size, a scene that draws nothing on the canvas, and a loop that jumps at its seam.",
            flags: [.strict, .fps, .duration, .jobs, .quiet] + Flag.evaluation,
            examples: ["shape check scenes", "shape check . --strict --diagnostics github"]
        ) { (arguments: Arguments, console: Console) in
            var batch: ScriptBatch = try ScriptBatch(arguments, console: console)
            var (code, failed, warned): (ExitCode, Int, Int) = (.done, 0, 0)
            for path in batch.paths {
                var checker: Checker = Checker()
                var failure: (any Error)?
                do {
                    try checker.check(
                        batch.load(path), time: arguments.time(), jobs: arguments.jobs(), console: console)
                } catch {
                    failure = error
                }
                console.endProgress()
                checker.warnings.forEach(console.report)
                warned += checker.warnings.count
                guard let failure else { continue }
                code = max(code, console.report(failure: failure))
                failed += 1
            }
            try batch.requireParametersUsed()
            if !console.isQuiet {
                try console.output(
                    "checked \(Spelling.count(batch.paths.count, "script")): \(failed) failed, \(Spelling.count(warned, "warning"))"
                )
            }
            return max(code, warned > 0 && arguments.has(.strict) ? .failed : .done)
        }
    }
}

private struct Checker {
    private typealias Findings = (warnings: [Diagnostic], isVisible: Bool, hasCollected: Bool)

    private(set) var warnings: [Diagnostic] = []

    mutating func check(_ script: Script, time: Double?, jobs: Int, console: Console) throws {
        _ = try script.pixelSize()
        let moments: [Moment] = try time.map { [script.moment(at: $0)] } ?? script.allMoments()
        var (isVisible, isLibrary, done): (Bool, Bool, Int) = (false, script.header.sceneCall == nil, 0)
        var places: Set<Diagnostic.Location?> = []
        try script.run(moments, jobs: jobs, reusing: Findings([], false, false)) {
            (worker: Worker, findings: inout Findings) in
            findings = (worker.takeWarnings(), worker.scene.hasInkOnCanvas, worker.frames.hasCollected)
        } consume: { (_: Moment, findings: Findings) in
            warnings += findings.warnings.filter { places.insert($0.location).inserted }
            (isVisible, isLibrary, done) = (
                isVisible || findings.isVisible, isLibrary && !findings.hasCollected, done + 1
            )
            console.advance(done: done, of: moments.count)
        }
        guard !isLibrary else {
            warnings = []
            return
        }
        if !isVisible {
            warnings.append(
                script.warning(
                    "the scene draws nothing on the canvas", hint: "look at its positions, sizes and opacities"))
        }
        guard time == nil, script.loops, moments.count > 1, jumpsAtSeam(script) else { return }
        warnings.append(
            script.warning(
                "the loop jumps at its seam: the picture at t = duration is not the first one",
                hint: "make every motion repeat within the duration, or write loop: false"))
    }

    /// Pictures are compared, and not scenes, since a square that has turned by 90deg looks the same. No frame shows
    /// t = duration, so an error there is not the script's fault.
    private func jumpsAtSeam(_ script: Script) -> Bool {
        guard let size = try? script.pixelSize(scale: min(1, 512 / max(script.width, script.height))),
            let first = try? script.picture(at: 0, size: size, prints: false),
            let last = try? script.picture(at: script.duration, size: size, prints: false)
        else { return false }
        return Comparison(expected: first, actual: last, tolerance: Tolerance(flat: 6, edge: 48)).wrongPixels > 0
    }
}

extension Scene {
    fileprivate var hasInkOnCanvas: Bool {
        let canvas: Rect = Rect(size: size)
        var index: Int = 0
        while index < nodes.count {
            switch nodes[index] {
            case .group(let group):
                if group.effect == .opacity(0) { index = end(of: index) - 1 }
                // What clips or masks is not drawn itself.
                if group.effect == .clip || group.effect == .mask { index = end(of: index + 1) - 1 }
            case .image(let image): if image.opacity > 0, bounds(of: index).intersection(canvas).hasArea { return true }
            case .shape(let shape):
                var alpha: Double = shape.opacity
                if case .color(let color) = shape.paint { alpha *= color.alpha }
                if alpha > 0, shape.trim.map({ $0.from < $0.to }) ?? true,
                    bounds(of: shape).intersection(canvas).hasArea
                {
                    return true
                }
            }
            index += 1
        }
        return false
    }
}
