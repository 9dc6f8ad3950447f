/// Decides by which decimal mark to read a column, from its own cells or else from the other columns.
struct DecimalMarks {
    enum Verdict {
        case mark(Character)
        case text
        case doubt(row: Int, message: String, hint: String)
    }

    static let hint: String = #"say which mark is decimal with `decimal: "."` or `decimal: ","`"#

    private let columns: [CSVColumn]
    private let isCommaSeparated: Bool
    /// The marks that columns of nothing but numbers are sure to use.
    private let seen: (point: Bool, comma: Bool)
    /// The mark of the amounts and of the numbers among words, if they agree. It takes a pass that few files need.
    private lazy var hinted: Character? = {
        let surveys: [ColumnSurvey] = columns.map {
            ColumnSurvey(CSVColumn(name: $0.name, type: .auto, grid: $0.grid, rows: $0.rows, place: $0.place))
        }.filter { $0.isAllNumbers || $0.hasStrayWords }
        let point: Bool = surveys.contains { $0.showsPoint || $0.suggestsPoint && $0.needsComma == nil }
        let comma: Bool = surveys.contains(where: \.showsComma)
        return point == comma ? nil : point ? "." : ","
    }()

    init(_ surveyed: [(column: CSVColumn, survey: ColumnSurvey)], separator: UInt8?) {
        columns = surveyed.map(\.column)
        isCommaSeparated = separator == UInt8(ascii: ",")
        let sure: [ColumnSurvey] = surveyed.map(\.survey).filter(\.isAllNumbers)
        seen = (sure.contains(where: \.showsPoint), sure.contains(where: \.showsComma))
    }

    mutating func verdict(on column: CSVColumn, _ survey: ColumnSurvey) -> Verdict {
        if let point = survey.needsPoint, let comma = survey.needsComma {
            return .doubt(
                row: max(point, comma),
                message:
                    "column \(column.name.excerpt) has both \(column[point].text.excerpt) and \(column[comma].text.excerpt)",
                hint: "use one decimal mark throughout, or keep it as text with \(column.typesArgument(".string"))")
        }
        if survey.needsPoint != nil { return .mark(".") }
        // Between commas or among words, several points in a cell are an address or a version.
        if survey.needsComma != nil {
            return survey.hasDecimalComma || seen.comma || !isCommaSeparated && survey.words == 0
                || column.type == .number
                ? .mark(",") : .text
        }
        guard let row = survey.doubtful else { return .mark(".") }
        if seen.point != seen.comma { return .mark(seen.point ? "." : ",") }
        if isCommaSeparated, !seen.comma, !survey.hasDoubtfulComma { return .mark(".") }
        if let mark = hinted { return .mark(mark) }
        return .doubt(
            row: row, message: "in \(column[row].text.excerpt), the mark could be decimal or could group thousands",
            hint: Self.hint)
    }
}
