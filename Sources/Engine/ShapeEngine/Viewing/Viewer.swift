import ShapeLibrary
import ShapeRaster
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// Shows one moment of a script after another, for a tool in which people move about. It serves one thread at a time,
/// which needs a deep stack.
package final class Viewer {
    package let script: LoadedScript
    package let worker: Worker
    /// What `draw` made last.
    package private(set) var picture: Picture = Picture()
    /// What the worker's scene is of. Panning and picking need not run the script again.
    private var made: (time: Double, isTraced: Bool)?
    /// By the offsets at which their files start.
    private var trees: [UInt32: SyntaxTree] = [:]

    package init(_ script: LoadedScript, isInterrupted: @escaping @Sendable () -> Bool) throws(EngineError) {
        var options: LoadedScript.Options = script.options
        options.isInterrupted = isInterrupted
        self.script = script
        worker = try Worker(script.loaded, options: options, header: script.header)
        worker.useAllCores()
        worker.frames.traceCalls()
        worker.frames.logSegments()
    }

    /// With `isTraced`, a `TracedFrame` can be made of it.
    package func withFrame<Output>(at time: Double, isTraced: Bool = false, _ body: (Worker) throws -> Output) throws
        -> Output
    {
        if made?.time != time || (isTraced && made?.isTraced != true) {
            made = nil
            worker.frames.tracePlacing(isTraced)
            do {
                try worker.makeScene(at: time)
            } catch {
                throw worker.explain(error)
            }
            made = (time, isTraced)
        }
        do {
            return try body(worker)
        } catch let error as LimitError {
            throw worker.explain(error)
        }
    }

    /// Draws the latest frame.
    package func draw(_ window: PixelWindow, size: PixelSize, showsBackground: Bool = true) throws {
        try size.requireMemory(forCopies: 1)
        guard !showsBackground else {
            // An error in the middle of a motion blur leaves the worker at another moment.
            let moment: (time: Double, isTraced: Bool)? = made
            made = nil
            try worker.draw(size: size, window: window, into: &picture)
            made = moment
            return
        }
        var scene: Scene = worker.scene
        scene.background = .clear
        try worker.draw(scene, window: window, size: size, into: &picture)
    }

    package func location(of span: Span) -> SourceDiagnostic.Location? { worker.location(of: span) }

    package func tree(holding span: Span) -> SyntaxTree? { script.loaded.sources.file(containing: span).map(tree) }

    /// The path has no links.
    package func tree(ofFile path: String) -> SyntaxTree? {
        script.loaded.sources.files.first { FileSystem.futurePath($0.name) == path }.map(tree)
    }

    private func tree(of file: SourceFile) -> SyntaxTree {
        let tree: SyntaxTree = trees[file.base] ?? Parser.parse(file)
        trees[file.base] = tree
        return tree
    }
}
