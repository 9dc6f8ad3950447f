package enum OutputFormat: String, CaseIterable, Sendable {
    case svg, png, rgba, gif, apng, mp4, webm

    /// Whether a file of this format can hold just one frame of a numbered series.
    var canBeNumbered: Bool { self == .svg || self == .png || self == .rgba }

    /// About how many times a frame's pixels are in memory at once, with those that are being encoded.
    var frameCopies: Int {
        switch self {
        case .svg: 0
        case .rgba: 1
        case .gif, .mp4, .webm: 3
        case .png: 4
        case .apng: 7
        }
    }
}
