import ShapeEngine
import ShapeGeometry
import ShapeLibrary
import ShapeScene
import ShapeStrings
import ShapeSystem

/// Runs every frame of one script, and gathers its warnings and notes.
struct Checker {
    private typealias Findings = (warnings: [SourceDiagnostic], isVisible: Bool, hasCollected: Bool)

    private(set) var warnings: [SourceDiagnostic] = []

    mutating func check(_ script: LoadedScript, time: Double?, jobs: Int, console: Console) throws {
        checkEncoding(of: script.name)
        _ = try script.pixelSize()
        let moments: [Moment] = try time.map { [script.moment(at: $0)] } ?? script.allMoments()
        var isVisible: Bool = false
        var isLibrary: Bool = script.header.sceneCall == nil
        var done: Int = 0
        // A place warns once, whatever its values are in each frame, but it may have several things to say of a file.
        var said: [SourceDiagnostic.Location?: Set<String>] = [:]
        try script.run(moments, jobs: jobs, reusing: Findings([], false, false)) {
            (worker: Worker, findings: inout Findings) in
            findings = (worker.takeWarnings(), worker.scene.hasInkOnCanvas, worker.frames.hasCollected)
        } consume: { (_: Moment, findings: Findings) in
            warnings += findings.warnings.filter {
                said[$0.location, default: []].insert($0.isAboutFile ? $0.message : "").inserted
            }
            isVisible = isVisible || findings.isVisible
            isLibrary = isLibrary && !findings.hasCollected
            done = done + 1
            console.advance(done: done, of: moments.count)
        }
        guard !isLibrary else { return }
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

    /// A pipe cannot be read a second time.
    private mutating func checkEncoding(of path: String) {
        guard FileStatus(path)?.kind == .file, let bytes = try? FileSystem.read(path, limit: Sandbox.largestScript),
            let stray = try? DecodedText(bytes: bytes).strayByte
        else { return }
        warnings.append(
            SourceDiagnostic("\(path):\(stray.line): \(stray.message)", hint: StrayByte.hint, severity: .note))
    }

    /// Pictures are compared, and not scenes, since a square that has turned by 90deg looks the same. No frame shows
    /// t = duration, so an error there is not the script's fault.
    private func jumpsAtSeam(_ script: LoadedScript) -> Bool {
        guard
            let size = try? script.pixelSize(
                pixelsPerUnit: min(script.pixelsPerUnit, 512 / max(script.width, script.height))),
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
                switch group.effect {
                case .opacity(let opacity): if opacity == 0 { index = end(of: index) - 1 }
                // What clips or masks is not drawn itself.
                case .clip, .mask, .luminanceMask, .cutout: index = end(of: index + 1) - 1
                case .plain, .id, .label, .blend, .blur, .shadow, .dissolve, .recolor, .backdrop, .warp: break
                }
            case .image(let image): if image.opacity > 0, bounds(of: index).intersection(canvas).hasArea { return true }
            case .shape(let shape):
                var alpha: Double = shape.opacity
                switch shape.paint {
                case .color(let color): alpha *= color.alpha
                case .gradient, .shader: break
                }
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
