import Libc
import ShapeCodecs
import ShapeEngine
import ShapeLibrary
import ShapeScene
import ShapeSystem

// Usage: shape-stages SCRIPT HEIGHT
// Prints the mean CPU milliseconds that frames 0 to 29 take in the script, layout, pixels and PNG encoding.

func milliseconds(_ body: () throws -> Void) rethrows -> Double {
    var start: timespec = timespec()
    var end: timespec = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start)
    try body()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end)
    return Double(end.tv_sec - start.tv_sec) * 1e3 + Double(end.tv_nsec - start.tv_nsec) / 1e6
}

let script: LoadedScript = try LoadedScript(contentsOf: CommandLine.arguments[1])
let size: PixelSize = try script.pixelSize(
    pixelsPerUnit: (Double(CommandLine.arguments[2]) ?? script.height) / script.height)
let totals: SIMD4<Double> = try script.withFrame(at: 0) { (worker: Worker) in
    var picture: StampedPicture = StampedPicture()
    var file: [UInt8] = []
    var totals: SIMD4<Double> = .zero
    worker.threads = 1
    try worker.draw(size: size, over: &picture)
    for frame in 0..<30 {
        file.removeAll(keepingCapacity: true)
        totals[0] += try milliseconds { try worker.frames.evaluate(at: script.time(ofFrame: frame)) }
        totals[1] += try milliseconds { try worker.frames.layOut() }
        totals[2] += try milliseconds { try worker.draw(size: size, over: &picture) }
        totals[3] += milliseconds { worker.pngSeries.encode(picture, into: &file) }
    }
    return totals / 30
}
print(totals[0], totals[1], totals[2], totals[3])
