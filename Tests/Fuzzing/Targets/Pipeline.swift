import ShapeAnalysis
import ShapeBaking
import ShapeData
import ShapeGeometry
import ShapeInterpreter
import ShapeLibrary
import ShapeLottie
import ShapePDF
import ShapeRaster
import ShapeSVG
import ShapeScene
import ShapeSyntax

/// Takes a script through every stage under small limits, and checks what must hold for any script.
enum Pipeline {
    private static let limits = WorkLimits(steps: 200_000, bytes: 16 << 20)

    /// One for the whole run, so that fonts are found once. Its root holds no plain file for a script to read.
    private static let files = (try? Sandbox(root: "/dev/fd")).map {
        ScriptFiles(sandbox: $0, folders: [], dependencies: Dependencies())
    }

    /// A valid script may still pass a limit. Gives whether it got through every stage.
    @discardableResult
    static func run(_ source: String, mustBeValid: Bool) throws -> Bool {
        var sources = SourceMap()
        do {
            let tree = Parser.parse(sources.add(name: "input", text: source))
            guard tree.faults.isEmpty else { throw Faults(tree.faults) }
            try draw(tree)
            return true
        } catch let faults as Faults {
            try requirePlaces(faults.all, in: sources)
            if mustBeValid { throw FuzzTarget.Violation(description: "\(faults.all[0].message) in\n\(source)") }
        } catch let fault as Fault {
            try requirePlaces([fault], in: sources)
            let isLimit = ["limit", "finite", "too large"].contains { fault.message.contains($0) }
            if mustBeValid, !isLimit { throw FuzzTarget.Violation(description: "\(fault.message) in\n\(source)") }
        } catch is LimitError {
        } catch let violation as FuzzTarget.Violation {
            throw FuzzTarget.Violation(description: "\(violation.description) in\n\(source)")
        }
        return false
    }

    static func requirePlaces(_ faults: [Fault], in sources: SourceMap) throws {
        guard !faults.isEmpty, faults.allSatisfy({ $0.span.flatMap(sources.location) != nil }) else {
            throw FuzzTarget.Violation(description: "an error with no place: \(faults)")
        }
    }

    private static func draw(_ tree: SyntaxTree) throws {
        guard let files else { throw FuzzTarget.Violation(description: "no sandbox") }
        var options = RunOptions()
        options.limits = limits
        let program = Program(modules: [Module(tree)], builtins: Library.table, givesValue: true)
        let warm = try FrameMaker(program, files: files, options: options, header: nil)
        let header = try warm.readHeader()
        let fresh = try FrameMaker(program, files: files, options: options, header: header)
        var scenes: [Scene] = []
        warm.noteLetters(true)
        for (maker, time) in [(warm, 0), (warm, 0.05), (warm, 0.7), (fresh, 0.7)] {
            try maker.evaluate(at: time)
            try maker.layOut()
            if maker === warm { scenes.append(maker.scene) }
        }
        let svg = try svg(of: warm.scene)
        guard try svg == Pipeline.svg(of: fresh.scene),
            warm.printed == fresh.printed,
            try warm.lastValue()?.source == fresh.lastValue()?.source
        else { throw FuzzTarget.Violation(description: "a frame depends on the one before") }
        try compareKernels(on: warm.scene, limits: limits)
        try compareReuse(over: scenes)
        try writeOtherVectors(of: scenes, limits: limits)
    }

    /// The picture is three tiles wide and two high.
    private static func compareReuse(over scenes: [Scene]) throws {
        let rasterizer = Rasterizer()
        var (kept, alone) = (StampedPicture(), Picture())
        for scene in scenes.suffix(2) {
            try rasterizer.draw(scene, width: 260, height: 34, limits: limits, over: &kept)
        }
        try Rasterizer().draw(scenes[scenes.count - 1], width: 260, height: 34, limits: limits, into: &alone)
        guard kept.picture == alone else { throw FuzzTarget.Violation(description: "reuse changes pixels") }
    }

    static func writeOtherVectors(of scenes: [Scene], limits: WorkLimits) throws {
        func baked(_ scene: Scene, for abilities: any VectorAbilities) throws -> Scene {
            try Baker(scene, for: abilities, width: 48, height: 40, rasterizer: Rasterizer(), limits: limits).scene
        }
        var animation = LottieAnimation(
            LottieSettings(width: 48, height: 40, fps: 30, loops: true, title: scenes[0].title, markers: []),
            limits: limits)
        let document = PDFDocument()
        for scene in scenes {
            try animation.add(LottieFrame(baked(scene, for: LottieAbilities()), width: 48, height: 40, limits: limits))
            _ = try document.add(baked(scene, for: PDFAbilities()), size: Size(36, 30), limits: limits)
        }
        _ = document.finish()
        let text = try animation.text()
        guard (try? JSON.parse(text, memoryLimit: .max)) != nil else {
            throw FuzzTarget.Violation(description: "Lottie is not JSON")
        }
    }

    private static func svg(of scene: Scene) throws -> [UInt8] {
        let baker = try Baker(
            scene, for: SVGAbilities(), width: 48, height: 40, rasterizer: Rasterizer(dithers: true), limits: limits)
        return try SVGDocument.still(baker.scene, width: 48, height: 40, limits: limits)
    }

    static func compareKernels(on scene: Scene, limits: WorkLimits) throws {
        var (portable, fastest) = (Picture(), Picture())
        try Rasterizer(kernels: .portable).draw(scene, width: 48, height: 40, limits: limits, into: &portable)
        try Rasterizer(kernels: .fastest).draw(scene, width: 48, height: 40, limits: limits, into: &fastest)
        guard portable == fastest else { throw FuzzTarget.Violation(description: "the kernel sets differ") }
        let sketch = SceneSketch(scene)
        guard SceneSketch.motion(through: [(0, sketch), (1, sketch)]) == nil else {
            throw FuzzTarget.Violation(description: "a scene differs from itself")
        }
        _ = try scene.hits(at: scene.size.center, limits: limits)
    }
}
