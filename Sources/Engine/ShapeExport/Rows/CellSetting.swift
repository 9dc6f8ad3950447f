import ShapeData
import ShapeInterpreter
import ShapeSyntax

extension ParameterSetting {
    /// A cell is never run as code. Nil for JSON's null, which leaves the parameter as it is.
    init?(_ cell: Rows.Cell) {
        switch cell.value {
        case .null: return nil
        case .bool: self.init(cell.text)
        case .list, .record: self.init(cell.value.source)
        // 3,4 may be a point too.
        case .number(let number):
            self.init(text: cell.text, number: number, source: cell.text.holdsOnlyLiterals ? cell.text : nil)
        case .string(let text):
            let flag: Bool? = ["true": true, "yes": true, "false": false, "no": false][text.lowercased()]
            let source: String? = flag.map(String.init) ?? (text.holdsOnlyLiterals && cell.doubt == nil ? text : nil)
            self.init(text: text, source: source, isText: true, hint: cell.doubt)
        }
    }
}

extension String {
    /// Hex colours, or numbers with their units, alone or in a point or a list. A date or a telephone number is no sum.
    fileprivate var holdsOnlyLiterals: Bool {
        let items: [Substring] = split { "[](),".contains($0) }.map { $0.drop { $0 == " " } }.filter { !$0.isEmpty }
        // As in `#f00.opacity(0.5)` and `[1, 2][0]`.
        let asksForMore: Bool = zip(self, dropFirst()).contains { (before: Character, next: Character) in
            before == "." ? !next.isNumber : "[(".contains(next) && !"[(, ".contains(before)
        }
        return !asksForMore && (!items.isEmpty || self == "[]")
            && items.allSatisfy { (item: Substring) in
                let bare: Substring = item.dropFirst(item.first == "-" ? 1 : 0)
                return (bare.first?.isNumber == true || bare.first == "#")
                    && bare.dropFirst().allSatisfy { $0.isNumber || $0.isLetter || $0 == "." }
            }
    }
}

extension DataValue {
    fileprivate var source: String {
        switch self {
        case .null: "nil"
        case .bool(let flag): String(flag)
        case .number(let number): number.source
        case .string(let text): text.source
        case .list(let items): "[\(items.map(\.source).joined(separator: ", "))]"
        case .record(let fields):
            "[\(fields.isEmpty ? ":" : fields.map { "\($0.name.source): \($0.value.source)" }.joined(separator: ", "))]"
        }
    }
}
