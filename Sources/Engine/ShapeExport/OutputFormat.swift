import ShapeStrings

package enum OutputFormat: String, CaseIterable, Sendable {
    case svg, png, rgba, gif, apng, mp4, webm

    /// Whether a file of this format can hold just one frame of a numbered series.
    var canBeNumbered: Bool { self == .svg || self == .png || self == .rgba }
}

/// A file name with a place for the frame's number, such as `out/%04d.png`.
package struct FramePattern: Sendable {
    private let prefix: String
    private let digits: Int
    private let suffix: String

    /// Nil if the path has no `%d` or `%0Nd`.
    package init?(_ path: String) {
        for start in path.indices.reversed() where path[start] == "%" {
            let rest: Substring = path[start...].dropFirst()
            let width: Substring = rest.prefix { $0.isASCII && $0.isNumber }
            guard width.count <= 2, rest.dropFirst(width.count).first == "d", width.count < 2 || width.first == "0"
            else { continue }
            prefix = String(path[..<start])
            digits = Int(width) ?? 0
            suffix = String(rest.dropFirst(width.count + 1))
            return
        }
        return nil
    }

    package func path(for frame: Int) -> String { prefix + String(frame).zeroPadded(to: digits) + suffix }
}
