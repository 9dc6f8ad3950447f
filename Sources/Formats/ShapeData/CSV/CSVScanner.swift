struct CSVCell {
    /// Without its quotes, or else without the spaces around it.
    let text: String
    let offset: Int

    var trimmed: String {
        if (33..<128).contains(text.utf8.first ?? 33), (33..<128).contains(text.utf8.last ?? 33) { return text }
        guard let first = text.firstIndex(where: { !$0.isWhitespace }),
            let last = text.lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(text[first...last])
    }
}

/// A row of the file that holds something.
struct CSVRecord {
    let cells: [CSVCell]
    let followsEmptyRow: Bool

    var offset: Int { cells[0].offset }
    var filledCount: Int { cells.count { !$0.text.isEmpty } }
}

/// Cuts text into records, as RFC 4180 says. A quote inside an unquoted cell, as in `5" disk`, is plain text.
struct CSVScanner {
    let bytes: [UInt8]
    /// Nil for a single column.
    let separator: UInt8?
    var offset: Int

    /// Passes over empty rows, and gives nil at the end.
    mutating func record(in text: inout DataText) throws(DataError) -> CSVRecord? {
        var followsEmptyRow: Bool = false
        while offset < bytes.count {
            var cells: [CSVCell] = []
            repeat {
                try text.reserve(cells.isEmpty ? 256 : 128, at: offset)
                cells.append(try cell(in: text))
                offset += 1
            } while offset <= bytes.count && bytes[offset - 1] != 10
            let record: CSVRecord = CSVRecord(cells: cells, followsEmptyRow: followsEmptyRow)
            if record.filledCount > 0 { return record }
            followsEmptyRow = true
        }
        return nil
    }

    private var isAtCellEnd: Bool { offset == bytes.count || bytes[offset] == 10 || bytes[offset] == separator }

    private mutating func skipSpaces() {
        while !isAtCellEnd, bytes[offset] == 32 || bytes[offset] == 9 { offset += 1 }
    }

    private mutating func cell(in text: DataText) throws(DataError) -> CSVCell {
        let quote: UInt8 = UInt8(ascii: "\"")
        skipSpaces()
        let start: Int = offset
        guard !isAtCellEnd, bytes[offset] == quote else {
            while !isAtCellEnd { offset += 1 }
            // DOS programs end a file with Ctrl-Z.
            let end: Int = offset == bytes.count && offset > start && bytes[offset - 1] == 26 ? offset - 1 : offset
            return CSVCell(text: CSVCell(text: text.string(start..<end), offset: start).trimmed, offset: start)
        }
        var content: [UInt8] = []
        repeat {
            guard let end = bytes[(offset + 1)...].firstIndex(of: quote) else {
                throw text.error("this quote is never closed", at: start)
            }
            content += bytes[(offset == start ? offset + 1 : offset)..<end]
            offset = end + 1
        } while offset < bytes.count && bytes[offset] == quote
        skipSpaces()
        guard isAtCellEnd else {
            throw text.error(
                "there is more in this cell after its closing quote", at: offset,
                hint: #"write a quote inside quotes as "", or name the right `separator:`"#)
        }
        return CSVCell(text: String(decoding: content, as: UTF8.self), offset: start)
    }
}
