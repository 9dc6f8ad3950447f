import ShapeCodecs
import ShapeScene
import ShapeSystem

/// Makes an animated WebP file. Each frame holds only what changed.
///
/// libwebp's own animation encoder uses one core, and passes over small changes, so a slow fade would stand still.
package final class WebPWriter {
    /// In seconds.
    package static let longestFrame: Double = Double(WebPAnimation.longestFrame) / 1_000

    private let playback: Playback
    private let quality: Quality
    private let jobs: Int
    private let animation: WebPAnimation
    private var previous: Picture?
    /// Waiting until there is one for each job.
    private var patches: [Patch] = []
    private var written: Int = 0
    /// Of the frames so far, which are all kept.
    package private(set) var byteCount: Int = 0

    package init(_ playback: Playback, quality: Quality, jobs: Int) throws(SystemError) {
        self.playback = playback
        self.quality = quality
        self.jobs = max(jobs, 1)
        animation = try WebPAnimation(width: playback.width, height: playback.height, loops: playback.loops)
    }

    package func add(_ picture: Picture) throws(SystemError) {
        // A lossy frame is coded in blocks of 16, and what does not move in them looks the same if they stay in place.
        patches.append(
            Patch.changing(previous, to: picture, grid: quality == .best ? 2 : 16, isLossy: quality != .best))
        previous = picture
        if patches.count == jobs { try flush() }
    }

    package func finish() throws(SystemError) -> [UInt8] {
        try flush()
        return try animation.file()
    }

    private func flush() throws(SystemError) {
        let stills: Monitor<[Result<[UInt8], SystemError>]> = Monitor(patches.map { _ in .success([]) })
        Threads.run(patches.count) { [patches, quality] (index: Int) in
            let still: Result<[UInt8], SystemError> = Result { () throws(SystemError) in
                try WebP.still(patches[index].picture, quality: quality)
            }
            stills.update { $0[index] = still }
        }
        for (patch, still) in zip(patches, stills.update { $0 }) {
            // Rounding the times, and not the delays, keeps errors from adding up.
            let delay: Double =
                (Double(written + 1) * 1_000 / playback.fps).rounded()
                - (Double(written) * 1_000 / playback.fps).rounded()
            let milliseconds: Int = delay < Double(WebPAnimation.longestFrame) ? Int(delay) : WebPAnimation.longestFrame
            try animation.add(
                still.get(), x: patch.box.columns.lowerBound, y: patch.box.rows.lowerBound, milliseconds: milliseconds,
                blends: patch.blends)
            written += 1
            byteCount += try still.get().count
        }
        patches = []
    }
}
