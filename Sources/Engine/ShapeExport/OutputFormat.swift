import ShapeEngine
import ShapeMovies

package enum OutputFormat: String, CaseIterable, Sendable {
    case svg, png, rgba, gif, apng, mp4, webm, mov, webp, jpg, pdf, lottie, dotlottie

    package init?(extension name: String) {
        guard let format = name == "jpeg" ? .jpg : OutputFormat.allCases.first(where: { $0.extension == name }) else {
            return nil
        }
        self = format
    }

    package var `extension`: String { self == .lottie ? "json" : self == .dotlottie ? "lottie" : rawValue }

    package var isText: Bool { self == .svg || self == .lottie }
    package var hasSound: Bool { video != nil }
    /// Whether a file shows one moment unless more are asked for.
    package var prefersStill: Bool { holdsOneFrame || self == .pdf }

    var holdsOneFrame: Bool { self == .png || self == .jpg }
    var video: VideoFormat? { VideoFormat(rawValue: rawValue) }

    /// Whether a file of this format can hold just one frame of a numbered series.
    var canBeNumbered: Bool { [.svg, .png, .rgba, .webp, .jpg, .pdf].contains(self) }

    /// About how many times a frame's pixels are in memory at once, with those that are being encoded.
    var frameCopies: Int {
        switch self {
        case .svg, .pdf, .lottie, .dotlottie: 0
        case .rgba: 1
        case .gif, .mp4, .webm, .mov: 3
        case .png, .jpg: 4
        case .apng, .webp: 7
        }
    }

    package func size(of script: LoadedScript, scale: Double) throws(EngineError) -> PixelSize {
        switch self {
        case .pdf: try script.printSize(scale: scale)
        case .svg: try script.svgSize(scale: scale)
        default: try script.pixelSize(scale: scale)
        }
    }
}
