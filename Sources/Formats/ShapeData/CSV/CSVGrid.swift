/// Where a cell's text lies: inside its quotes, or else inside the spaces around it.
struct CSVSpan: Sendable {
    let start: UInt32
    let end: UInt32

    init(_ range: Range<Int>) {
        start = UInt32(range.lowerBound)
        end = UInt32(range.upperBound)
    }

    var isEmpty: Bool { start == end }
}

struct CSVCell {
    let text: String
    let offset: Int

    var trimmed: String { text.trimmed }
    var isNumber: Bool { CellNumber(trimmed).isNumber }
}

/// A row with the text of its cells, for the few rows that need a close look.
struct CSVRecord {
    let cells: [CSVCell]
    let followsEmptyRow: Bool

    var offset: Int { cells[0].offset }
    var filledCount: Int { cells.count { !$0.text.isEmpty } }
}

/// The rows of a file that hold something. A cell takes eight bytes, so that millions of them fit.
struct CSVGrid {
    var text: DataText
    var spans: [CSVSpan] = []
    /// Where each row starts in `spans`, and where the last one ends.
    var starts: [Int] = [0]
    var followsEmptyRow: [Bool] = []

    var rows: Range<Int> { followsEmptyRow.indices }

    func width(of row: Int) -> Int { starts[row + 1] - starts[row] }

    func spans(of row: Int) -> ArraySlice<CSVSpan> { spans[starts[row]..<starts[row + 1]] }

    func filledCount(of row: Int) -> Int { spans(of: row).count { !$0.isEmpty } }

    func span(_ row: Int, _ column: Int) -> CSVSpan { spans[starts[row] + column] }

    func cell(_ row: Int, _ column: Int) -> CSVCell { text.cell(span(row, column)) }

    mutating func blank(rows blanked: Set<Int>, width: Int) {
        let old: CSVGrid = self
        (spans, starts) = ([], [0])
        for row in rows {
            spans +=
                blanked.contains(row) ? ArraySlice(repeatElement(CSVSpan(0..<0), count: width)) : old.spans(of: row)
            starts.append(spans.count)
        }
    }

    func record(_ row: Int) -> CSVRecord {
        CSVRecord(cells: spans(of: row).map(text.cell), followsEmptyRow: followsEmptyRow[row])
    }
}

extension DataText {
    func cell(_ span: CSVSpan) -> CSVCell {
        let quote: UInt8 = UInt8(ascii: "\"")
        let range: Range<Int> = Int(span.start)..<Int(span.end)
        guard span.start > 0, bytes[range.lowerBound - 1] == quote else {
            return CSVCell(text: string(range), offset: range.lowerBound)
        }
        guard range.contains(where: { bytes[$0] == quote }) else {
            return CSVCell(text: string(range), offset: range.lowerBound - 1)
        }
        var content: [UInt8] = []
        var index: Int = range.lowerBound
        while index < range.upperBound {
            content.append(bytes[index])
            index += bytes[index] == quote ? 2 : 1
        }
        return CSVCell(text: String(decoding: content, as: UTF8.self), offset: range.lowerBound - 1)
    }
}
