/// The text of one file, as UTF-8 with `\n` line ends.
package final class SourceFile: Sendable {
    /// The name that messages show.
    package let name: String
    package let bytes: [UInt8]
    /// The offset of its first byte among all the files of a script.
    package let base: UInt32
    private let lineStarts: [UInt32]

    package init(name: String, text: String, base: UInt32 = 0) {
        self.name = name
        self.base = base
        bytes = Array(text.utf8)
        var starts: [UInt32] = [0]
        for (index, byte) in bytes.enumerated() where byte == .lineFeed { starts.append(UInt32(index + 1)) }
        lineStarts = starts
    }

    /// The offset of the end of the file, which a span may point at.
    package var end: UInt32 { base + UInt32(bytes.count) }

    package func bytes(in span: Span) -> ArraySlice<UInt8> { bytes[Int(span.start - base)..<Int(span.end - base)] }

    package func text(in span: Span) -> String { String(decoding: bytes(in: span), as: UTF8.self) }

    /// Counted from 1.
    package func line(at offset: UInt32) -> Int {
        var low: Int = 0
        var high: Int = lineStarts.count
        while high - low > 1 {
            let middle: Int = (low + high) / 2
            if lineStarts[middle] <= offset - base { low = middle } else { high = middle }
        }
        return low + 1
    }

    /// A line without its line end.
    package func span(ofLine line: Int) -> Span {
        Span(base + lineStarts[line - 1], line < lineStarts.count ? base + lineStarts[line] - 1 : end)
    }

    package func location(of span: Span) -> Location {
        let number: Int = line(at: span.start)
        let whole: Span = self.span(ofLine: number)
        func column(at offset: UInt32) -> Int {
            1 + bytes(in: Span(whole.start, min(offset, whole.end))).count { (byte: UInt8) in byte & 0xC0 != 0x80 }
        }
        return Location(
            file: name, line: number, column: column(at: span.start), endColumn: column(at: span.end),
            lineText: text(in: whole))
    }
}

/// A span as people count it: from 1, with columns in Unicode scalars. It ends with its first line.
package struct Location: Hashable, Sendable, CustomStringConvertible {
    package var file: String
    package var line: Int
    package var column: Int
    /// Just past the last scalar.
    package var endColumn: Int
    package var lineText: String

    package var description: String { "\(file):\(line):\(column)" }
}
