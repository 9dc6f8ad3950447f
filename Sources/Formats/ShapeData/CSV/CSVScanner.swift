/// Cuts text into rows, as RFC 4180 says. A quote inside an unquoted cell, as in `5" disk`, is plain text.
struct CSVScanner {
    /// Its span, in an array that may be half empty, and its value.
    private static let bytesPerCell: Int = 32
    private static let bytesPerRow: Int = 64

    private(set) var grid: CSVGrid
    private let bytes: [UInt8]
    /// A line end stands for none.
    private let separator: UInt8
    private var offset: Int

    /// `separator` is nil for a single column.
    init(text: DataText, separator: UInt8?, offset: Int) {
        grid = CSVGrid(text: text)
        bytes = text.bytes
        self.separator = separator ?? 10
        self.offset = offset
    }

    /// Adds rows to the grid, and passes over empty ones.
    mutating func scan(rows limit: Int = .max) throws(DataError) {
        guard bytes.count < UInt32.max else { throw grid.text.error("this file is too large", at: 0) }
        var followsEmptyRow: Bool = false
        while offset < bytes.count, grid.rows.count < limit {
            let start: Int = grid.spans.count
            var isFilled: Bool = false
            repeat {
                try grid.text.reserve(Self.bytesPerCell, at: offset)
                let span: CSVSpan = try cell()
                grid.spans.append(span)
                isFilled = isFilled || !span.isEmpty
                offset += 1
            } while offset <= bytes.count && bytes[offset - 1] != 10
            if isFilled {
                try grid.text.reserve(Self.bytesPerRow, at: offset - 1)
                grid.starts.append(grid.spans.count)
                grid.followsEmptyRow.append(followsEmptyRow)
            } else {
                grid.spans.removeSubrange(start...)
            }
            followsEmptyRow = !isFilled
        }
    }

    private var isAtCellEnd: Bool { offset == bytes.count || bytes[offset] == 10 || bytes[offset] == separator }

    private mutating func skipSpaces() {
        while !isAtCellEnd, bytes[offset] == 32 || bytes[offset] == 9 { offset += 1 }
    }

    private mutating func cell() throws(DataError) -> CSVSpan {
        let quote: UInt8 = UInt8(ascii: "\"")
        skipSpaces()
        let start: Int = offset
        guard !isAtCellEnd, bytes[offset] == quote else {
            while !isAtCellEnd { offset += 1 }
            // DOS programs end a file with Ctrl-Z.
            let end: Int = offset == bytes.count && offset > start && bytes[offset - 1] == 26 ? offset - 1 : offset
            return trimmed(start..<end)
        }
        repeat {
            guard let end = bytes[(offset + 1)...].firstIndex(of: quote) else {
                throw grid.text.error("this quote is never closed", at: start)
            }
            offset = end + 1
        } while offset < bytes.count && bytes[offset] == quote
        let span: CSVSpan = CSVSpan(start + 1..<offset - 1)
        skipSpaces()
        guard isAtCellEnd else {
            throw grid.text.error(
                "there is more in this cell after its closing quote", at: offset,
                hint: #"write a quote inside quotes as "", or name the right `separator:`"#)
        }
        return span
    }

    private func trimmed(_ range: Range<Int>) -> CSVSpan {
        let visible: Range<UInt8> = 33..<128
        if range.isEmpty || visible.contains(bytes[range.lowerBound]) && visible.contains(bytes[range.upperBound - 1]) {
            return CSVSpan(range)
        }
        let text: String = grid.text.string(range)
        let start: Int = range.lowerBound + text.prefix(while: \.isWhitespace).utf8.count
        return CSVSpan(start..<start + text.trimmed.utf8.count)
    }
}
