/// What one pass over a column finds: whether it holds numbers, and which decimal marks fit them.
struct ColumnSurvey {
    private static let blanks: Set<String> = [
        "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL", "None", "-", "--", "–", "—", ".", "..", "...", "…",
        ":",
    ]
    private static let formulaErrors: Set<String> = ["#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"]

    private(set) var numbers: Int = 0
    private(set) var words: Int = 0
    // The first row of each kind.
    private(set) var word: Int?
    private(set) var needsPoint: Int?
    private(set) var needsComma: Int?
    /// A number either way, but not the same one.
    private(set) var doubtful: Int?
    /// One whose unit is not that of the first number.
    private(set) var otherUnit: Int?
    private(set) var hasDecimalComma: Bool = false
    private(set) var hasDoubtfulComma: Bool = false
    private(set) var suggestsPoint: Bool = false
    private(set) var hasOnlyFormulaErrors: Bool = true
    /// Words such as 1.2.10 or 1,2,3, among which 1.234 and 1,2 are no numbers either.
    private(set) var hasNumberLists: Bool = false
    /// Such as 007.
    private var hasCodes: Bool = false
    /// With no plain number among them, cells such as (1) and (2) are labels.
    private var hasValues: Bool = false
    private var unit: String?

    /// Whether a cell is empty, or says that its value is missing.
    static func isBlank(_ text: String) -> Bool { text.isEmpty || text.utf8.count <= 4 && blanks.contains(text) }

    init(_ column: CSVColumn) {
        for row in column.indices {
            let text: String = column[row].trimmed
            if let amount = column.amount(text) {
                add(amount, text: text, row: row)
            } else if !Self.isBlank(text) {
                words += 1
                word = word ?? row
                hasCodes = hasCodes || text.allSatisfy(\.isNumber)
                hasNumberLists = hasNumberLists || text.utf8.allSatisfy { $0.isDigit || ".,".utf8.contains($0) }
                hasOnlyFormulaErrors = hasOnlyFormulaErrors && Self.formulaErrors.contains(text)
                // The rest cannot make it a column of numbers.
                if words > 1, 2 * words >= column.count, !hasOnlyFormulaErrors { return }
            }
        }
    }

    private mutating func add(_ amount: Amount, text: String, row: Int) {
        numbers += 1
        hasValues = hasValues || !amount.unit.isEmpty || !text.hasSuffix(")") && !text.hasSuffix("-")
        suggestsPoint = suggestsPoint || amount.suggestsPoint
        if unit == nil { unit = amount.unit }
        if otherUnit == nil, unit != amount.unit { otherUnit = row }
        if amount.number.withComma == nil {
            needsPoint = needsPoint ?? row
        } else if amount.number.withPoint == nil {
            needsComma = needsComma ?? row
            hasDecimalComma = hasDecimalComma || text.contains(",")
        } else if amount.number.withPoint != amount.number.withComma {
            doubtful = doubtful ?? row
            hasDoubtfulComma = hasDoubtfulComma || text.contains(",")
        }
    }

    var isAllNumbers: Bool { words == 0 && hasValues }
    var hasStrayWords: Bool { words > 0 && words < numbers && !hasCodes }

    var showsPoint: Bool { needsPoint != nil && needsComma == nil }
    var showsComma: Bool { hasDecimalComma && needsPoint == nil }

    func fits(decimal mark: Character) -> Bool { (mark == "." ? needsComma : needsPoint) == nil }
}
