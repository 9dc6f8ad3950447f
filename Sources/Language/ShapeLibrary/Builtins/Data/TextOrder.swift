import ShapeData
import ShapeInterpreter
import ShapeSyntax

extension Call {
    /// Warns if strings that are all amounts came out in the wrong order. Each pair was judged to be rising.
    ///
    /// Digits alone may be codes, so some string must have a currency or a percent sign.
    func checkTextOrder(of pairs: some Sequence<(Value, Value)>) {
        guard !stage.warnedSpans.contains(span) else { return }
        var hasUnit: Bool = false
        // Whether each decimal mark, where one is in doubt, shows a wrong order.
        var wrong: (point: (Value, Value)?, comma: (Value, Value)?)
        for (low, high) in pairs {
            guard stage.amountChecksLeft > 0, let first = low.amount, let second = high.amount else { return }
            stage.amountChecksLeft -= 1
            hasUnit = hasUnit || !first.unit.isEmpty || !second.unit.isEmpty
            func falls(decimal mark: Character) -> Bool {
                (first.value ?? first.value(decimal: mark) ?? 0) > (second.value ?? second.value(decimal: mark) ?? 0)
            }
            if wrong.point == nil, falls(decimal: ".") { wrong.point = (low, high) }
            if wrong.comma == nil, falls(decimal: ",") { wrong.comma = (low, high) }
        }
        guard hasUnit else { return }
        let message: String = "these strings are all amounts, but were ordered as text"
        let hint: String = "read them as numbers with csv(…, types: .auto), or with amount(…)"
        guard let (low, high) = wrong.point, wrong.comma != nil else { return note(message, hint: hint) }
        warn(aboutData: "\(message), which puts \(low.quoted) before \(high.quoted)", hint: hint)
    }
}

extension Value {
    fileprivate var quoted: String { string?.source ?? "" }

    /// This check is not paid for, so it leaves long strings alone.
    fileprivate var amount: Amount? { kind == .string && count <= 40 ? string.flatMap { Amount($0) } : nil }
}
