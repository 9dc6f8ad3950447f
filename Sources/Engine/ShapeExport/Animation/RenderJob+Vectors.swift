import ShapeEngine
import ShapeStrings
import ShapeSystem

extension RenderJob {
    var vectors: VectorExport {
        VectorExport(script, moments: moments, size: size, jobs: jobs) { observer.advance(done: $0, of: moments.count) }
    }

    /// Warns if the animation is much larger than its video would be.
    func write(_ animation: [UInt8], named name: String, to output: FileDescriptor) throws {
        try output.write(animation)
        // Video of drawn art takes a few hundredths of a bit for each pixel, and a busy one about a tenth.
        let busyVideo: Int = size.width * size.height * moments.count / 80
        guard animation.count > max(2_000_000, 3 * busyVideo), moments.count > 1 else { return }
        observer.report(
            script.warning(
                "this \(name) takes \((Double(animation.count) / 1e6).compact(decimals: 1)) MB, and may play slowly",
                hint: "the scene would be far smaller as mp4 or webm"))
    }
}
