import ShapeEngine
import ShapeLibrary
import ShapeSVG
import ShapeScene
import ShapeStrings
import ShapeSyntax
import ShapeSystem

extension RenderJob {
    func writeAnimatedSVG(to output: FileDescriptor) throws {
        let text: [UInt8]
        do {
            text = try animatedSVG()
        } catch let error as LimitError {
            if let changed = script.explain(changedFileOf: error) { throw changed }
            var diagnostic: SourceDiagnostic = script.warning(
                "the frames of this animated SVG together need more than the memory limit of "
                    + "\((Double(script.options.maxMemory) / Double(1 << 20)).compact(decimals: 2)) MiB",
                hint: "write mp4 or webm, lower --fps, or raise the limit with --max-memory")
            diagnostic.severity = .error
            throw EngineError([diagnostic], cause: .script)
        }
        try output.write(text)
        // Video of drawn art takes a few hundredths of a bit for each pixel, and a busy one about a tenth.
        let busyVideo: Int = size.width * size.height * moments.count / 80
        guard text.count > max(2_000_000, 3 * busyVideo) else { return }
        observer.report(
            script.warning(
                "this animated SVG takes \((Double(text.count) / 1e6).compact(decimals: 1)) MB, and may play slowly",
                hint: "the scene would be far smaller as mp4 or webm"))
    }

    private func animatedSVG() throws -> [UInt8] {
        var animation: SVGAnimation = SVGAnimation(limits: WorkLimits(bytes: max(script.options.maxMemory, 0)))
        try forEachFrame(reusing: SVGFrame?.none) { (worker: Worker, frame: inout SVGFrame?) in
            frame = nil
            frame = try SVGFrame(
                worker.scene(for: SVGAbilities(), named: "SVG", size: size), width: size.width, height: size.height,
                limits: worker.frames.drawingLimits)
        } consume: { (_: Moment, frame: SVGFrame?) in
            if let frame { try animation.add(frame) }
        }
        guard animation.hasMotion else {
            return try script.withFrame(at: moments[0].time, prints: false) { try $0.svg(size: size) }
        }
        return try animation.text(fps: script.fps, loops: script.loops)
    }
}
