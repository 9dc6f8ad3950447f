/// Finds the titles above a table and the notes below it.
struct CSVMargins {
    private static let noteLabels: [String] = [
        "source", "sources", "data source", "note", "notes", "footnote", "footnotes", "quelle", "fuente", "fonte",
    ]

    let grid: CSVGrid

    /// Passes over titles, which fill one cell, and over short notes such as `Exported:,today`.
    var headerRow: Int {
        let count: Int = grid.rows.count
        let width: Int =
            grid.rows.prefix(200).filter { $0 == 0 || !grid.followsEmptyRow[$0] || !isLabelled($0) }
            .map(grid.filledCount).max() ?? 0
        var row: Int = 0
        while row + 1 < count, width > 1 {
            guard isTitle(row, width: width) else { return row }
            row += 1
        }
        // With nothing under it, the last row is no header.
        return row > 0 && grid.width(of: row - 1) == grid.width(of: row) ? 0 : row
    }

    private func isTitle(_ row: Int, width: Int) -> Bool {
        let filled: Int = grid.filledCount(of: row)
        let lead: String = grid.cell(row, 0).text
        if filled == 1, !lead.isEmpty || width > 2 { return true }
        guard filled < width, !lead.isEmpty else { return false }
        if lead.hasSuffix(":") || lead.hasPrefix("#") { return true }
        return grid.rows.dropFirst(row + 1).prefix(20).contains { (later: Int) in
            guard grid.filledCount(of: later) == width else { return false }
            let header: CSVHeader = CSVHeader(grid: grid, row: later)
            guard grid.followsEmptyRow[later] else {
                // With no empty row to set it apart, it must stand right over columns that are all numbers.
                return (row..<later).allSatisfy { grid.filledCount(of: $0) < width && !holdsData($0, under: row) }
                    && header.isAllText && header.hasWordOverNumbers
            }
            // A last line of words, below rows of data, is a note.
            if later + 1 == grid.rows.count, later > row + 1, holdsData(later - 1, under: row) { return false }
            return header.isAllText || header.isRunOfYears || header.differsFromRows
        }
    }

    private func holdsData(_ row: Int, under header: Int) -> Bool {
        row > header && grid.width(of: row) == grid.width(of: header)
            && grid.record(row).cells.contains(where: \.isNumber)
    }

    /// Where the notes under the table start, or the end of `rows`. A row that may be data is never one of them.
    func footerRow(in rows: Range<Int>, named: Int, width: Int) -> Int {
        let sample: [Bool] = rows.prefix(20).prefix {
            $0 == rows.lowerBound || !isLabelled($0) && !grid.followsEmptyRow[$0]
        }
        .map { grid.cell($0, 0).text.utf8.first?.isDigit == true }
        let leadsWithDigits: Bool = 2 * sample.count { $0 } > sample.count
        var start: Int = rows.upperBound
        for row in rows.dropFirst().suffix(200).reversed() {
            let record: CSVRecord = grid.record(row)
            let lead: CSVCell = record.cells[0]
            let isAlone: Bool = record.filledCount == 1
            let isMarked: Bool = isLabelled(row)
            let fits: Bool = record.cells.count >= named && record.cells.dropFirst(width).allSatisfy(\.text.isEmpty)
            let isProse: Bool =
                lead.text.contains(where: \.isLetter) && (isAlone || !record.cells.contains(where: \.isNumber))
            let isOutOfPlace: Bool = leadsWithDigits && lead.text.contains(" ") && isAlone
            let isSentence: Bool = isAlone && lead.text.split(separator: " ").count >= 5
            guard isMarked || isProse && (!fits || isAlone) else { break }
            if record.followsEmptyRow {
                // `# 1,5` may be data.
                let isNote: Bool = isMarked && (isAlone || lead.text.contains(":"))
                if !fits || isNote && (width > 1 || leadsWithDigits) || isOutOfPlace { start = row }
            } else if fits ? isMarked && isAlone && width > 1 : isMarked || isOutOfPlace || isSentence {
                start = row
            }
        }
        return start
    }

    /// Whether it starts as notes do: `Source: …`, `* …`, `© …` or a ruled line.
    private func isLabelled(_ row: Int) -> Bool {
        let lead: String = String(grid.cell(row, 0).text.prefix(20)).lowercased()
        if ["* ", "** ", "# ", "©", "†", "_____"].contains(where: lead.hasPrefix) { return true }
        return lead.contains(":") && Self.noteLabels.contains(String(lead.prefix { $0 != ":" }).trimmed)
    }
}
