import ShapeStrings

/// Where a render goes.
package enum Destination: Sendable {
    /// `-` is standard output.
    case file(String)
    case series(FramePattern)

    /// Reads the value of `-o`. In a name that has a `%d` or a `%0Nd`, the last of those takes the frame's number, and
    /// `%%` is a percent sign. Any other name stands as it is.
    package init(_ written: String) {
        var text: String = ""
        var number: (prefix: String, digits: Int, spelling: Substring)?
        var looksNumbered: Bool = false
        var rest: Substring = written[...]
        while let character = rest.popFirst() {
            if character == "%", rest.first == "%" {
                rest.removeFirst()
                looksNumbered = looksNumbered || Destination.placeholder(startingAt: rest) != nil
            } else if character == "%", let spelling = Destination.placeholder(startingAt: rest) {
                let earlier: String = number.map { $0.prefix + "%" + $0.spelling } ?? ""
                number = (earlier + text, Int(spelling.dropLast()) ?? 0, spelling)
                rest.removeFirst(spelling.count)
                text = ""
                continue
            }
            text.append(character)
        }
        self =
            number.map { .series(FramePattern(prefix: $0.prefix, digits: $0.digits, suffix: text)) }
            ?? .file(looksNumbered ? text : written)
    }

    package var isSeries: Bool { if case .series = self { true } else { false } }

    var firstPath: String {
        switch self {
        case .file(let path): path
        case .series(let pattern): pattern.path(for: 0)
        }
    }

    /// The `d` or the `04d` that follows a percent sign.
    private static func placeholder(startingAt text: Substring) -> Substring? {
        let width: Substring = text.prefix { $0.isASCII && $0.isNumber }
        guard width.count <= 2, text.dropFirst(width.count).first == "d", width.count < 2 || width.first == "0" else {
            return nil
        }
        return text.prefix(width.count + 1)
    }
}

/// A file name with a place for the frame's number, such as `out/%04d.png`.
package struct FramePattern: Sendable {
    let prefix: String
    let digits: Int
    let suffix: String

    func path(for frame: Int) -> String { prefix + String(frame).zeroPadded(to: digits) + suffix }
}
