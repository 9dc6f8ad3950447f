/// Reads a column of dates that comes with no pattern.
struct DateColumn {
    /// Ways to write a day that cannot be taken for one another.
    private static let certain: [String] = [
        "%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y-%m", "%d %b %Y", "%d-%b-%Y", "%d-%b-%y", "%d/%b/%Y", "%d. %b %Y",
        "%b %d, %Y", "%b. %d, %Y", "%b %d %Y", "%b %Y", "%b-%Y", "%a, %d %b %Y", "%a %d %b %Y", "%a, %b %d, %Y",
        "%a %b %d %Y", "%Y年%m月%d日",
    ]
    /// A column keeps to one of these orders.
    private static let orders: [[String]] = [
        ["%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%d/%m/%y", "%d.%m.%y", "%d-%m-%y"],
        ["%m/%d/%Y", "%m.%d.%Y", "%m-%d-%Y", "%m/%d/%y", "%m.%d.%y", "%m-%d-%y"], ["%y-%m-%d"],
    ]

    /// The column in one order, as far as that fits.
    private struct Reading {
        var dates: [Double?] = []
        var usesOrder: Bool = false
    }

    let column: CSVColumn

    /// Whether most of its first cells are dates.
    var isLikely: Bool {
        var sample: [String] = []
        for cell in column where !ColumnSurvey.isBlank(cell.trimmed) {
            sample.append(cell.trimmed)
            if sample.count == 20 { break }
        }
        return 2 * sample.count(where: Self.isDate) > sample.count
    }

    static func isDate(_ text: String) -> Bool {
        text.utf8.contains(where: \.isDigit) && (certain + orders.joined()).contains { date(text, $0) != nil }
    }

    /// Words with no digit stay strings, unless the column was said to hold dates.
    func values() throws(DataError) -> [CSVValue] {
        var readings: [(order: [String], dates: [Double?])] = []
        var furthest: Int = 0
        for order in Self.orders {
            let reading: Reading = read(order)
            furthest = max(furthest, reading.dates.count)
            guard reading.dates.count == column.count else { continue }
            readings.append((order, reading.dates))
            if !reading.usesOrder { break }
        }
        guard let first = readings.first else { throw column.mismatch(column[furthest], "a date like the others") }
        for other in readings.dropFirst() {
            guard let row = column.indices.first(where: { first.dates[$0] != other.dates[$0] }) else { continue }
            throw doubt(at: column[row], between: [first.order, other.order])
        }
        return column.indices.map { (row: Int) in
            first.dates[row].map(CSVValue.number)
                ?? (ColumnSurvey.isBlank(column[row].trimmed) ? .null : column.string(at: row))
        }
    }

    private func read(_ order: [String]) -> Reading {
        var patterns: [String] = Self.certain + order + (column.type == .date ? ["%Y%m%d", "%Y"] : [])
        var reading: Reading = Reading()
        for cell in column {
            let text: String = cell.trimmed
            if ColumnSurvey.isBlank(text) || column.type == .auto && !text.utf8.contains(where: \.isDigit) {
                reading.dates.append(nil)
                continue
            }
            var date: Double?
            let place: Int? = patterns.firstIndex { (pattern: String) in
                date = Self.date(text, pattern)
                return date != nil
            }
            guard let place else { break }
            reading.dates.append(date)
            guard place > 0 else { continue }
            // The next cell is most likely written the same way.
            patterns.swapAt(0, place)
            reading.usesOrder = reading.usesOrder || order.contains(patterns[0])
        }
        return reading
    }

    /// `strptime` takes numbers of any length, but 1.2.10 is a version and 1234-5 a code.
    private static func date(_ text: String, _ pattern: String) -> Double? {
        switch pattern {
        case "%Y-%m": guard text.utf8.count == 7, text.hasPrefix("19") || text.hasPrefix("20") else { return nil }
        case "%Y%m%d": guard text.utf8.prefix(while: \.isDigit).count == 8 else { return nil }
        case "%d.%m.%y", "%m.%d.%y", "%d-%m-%y", "%m-%d-%y", "%y-%m-%d":
            guard text.prefix(while: { $0 != " " }).count == 8 else { return nil }
        default: break
        }
        return Dates.date(from: text, day: pattern)
    }

    private func doubt(at cell: CSVCell, between orders: [[String]]) -> DataError {
        let clocks: [String] = ["", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"]
        let choices: [String] = orders.map { (order: [String]) in
            let day: String = order.first { Self.date(cell.trimmed, $0) != nil } ?? order[0]
            let clock: String? = clocks.first {
                (try? DatePattern(day + $0, for: .reading))?.date(from: cell.text) != nil
            }
            return column.typesArgument((day + (clock ?? "")).excerpt)
        }
        return column.grid.text.error(
            "in \(cell.text.excerpt), and all of column \(column.name.excerpt), the day could be swapped with the month or the year, so `types:` needs a pattern",
            at: cell.offset, hint: "write \(choices.joined(separator: " or "))")
    }
}
