import ShapeGeometry

/// Round places along an axis. Each function gives at most three times `count` of them, and a few more, rising.
package enum Ticks {
    private enum Step {
        case seconds(Int)
        case months(Int)

        var length: Double {
            switch self {
            case .seconds(let count): Double(count)
            case .months(let count): Double(count) * Ticks.year / 12
            }
        }
    }

    private static let day: Int = 86400
    private static let year: Double = 365.2425 * 86400

    package static func numbers(in range: ClosedRange<Double>, count: Int) -> [Double] {
        let wanted: Double = range.upperBound / Double(count) - range.lowerBound / Double(count)
        let reach: Double = max(abs(range.lowerBound), abs(range.upperBound))
        // There are no round numbers between ends that differ only in their last digits.
        guard wanted > reach * 1e-15, wanted > 1e-300 else {
            return range.lowerBound == range.upperBound ? [range.lowerBound] : [range.lowerBound, range.upperBound]
        }
        let step: (digit: Int, exponent: Int) = roundStep(near: min(wanted, 1e308))
        // Reading the digits gives 0.3, where multiplying gives 0.30000000000000004.
        func multiple(_ index: Int) -> Double { Double("\(index * step.digit)e\(step.exponent)") ?? .infinity }
        let first: Int = Int((range.lowerBound / multiple(1)).rounded(.down))
        let last: Int = Int((range.upperBound / multiple(1)).rounded(.up))
        let ticks: [Double] = (first...last).map(multiple).filter(range.contains)
        return ticks.isEmpty && count < 4 ? numbers(in: range, count: 2 * count) : ticks
    }

    /// `range` lies in `Dates.range`.
    package static func dates(in range: ClosedRange<Double>, count: Int) -> [Double] {
        let span: Double = range.upperBound - range.lowerBound
        guard span > 0 else { return [range.lowerBound] }
        let ticks: [Double] = dates(around: range, by: dateStep(near: span / Double(count), span: span))
            .filter(range.contains)
        return ticks.isEmpty && count < 4 ? dates(in: range, count: 2 * count) : ticks
    }

    private static func dates(around range: ClosedRange<Double>, by step: Step) -> [Double] {
        switch step {
        case .seconds(let length):
            // Weeks start on Monday, and 1970 on a Thursday.
            let origin: Double = length % (7 * day) == 0 ? Double(4 * day) : 0
            let first: Int = Int(((range.lowerBound - origin) / step.length).rounded(.down))
            let last: Int = Int(((range.upperBound - origin) / step.length).rounded(.up))
            return (first...last).map { origin + Double($0 * length) }
        case .months(let length):
            let first: Int = CalendarTime(seconds: range.lowerBound).monthsSinceYearZero / length * length
            let last: Int = CalendarTime(seconds: range.upperBound).monthsSinceYearZero
            return stride(from: first, through: last, by: length).compactMap {
                CalendarTime(year: $0 / 12, month: $0 % 12).seconds
            }
        }
    }

    private static func dateStep(near wanted: Double, span: Double) -> Step {
        if wanted > year {
            let years: (digit: Int, exponent: Int) = roundStep(near: wanted / year)
            return .months(
                (0..<max(0, years.exponent)).reduce(12 * years.digit) { (months: Int, _: Int) in months * 10 })
        }
        // Only a range that may not hold two whole hours is cut finer.
        var seconds: [Int] = span < 7200 ? [1, 2, 5, 15, 30, 60, 120, 300, 900, 1800] : []
        seconds += [1, 2, 3, 6, 12].map { (hours: Int) in hours * 3600 }
        seconds += [1, 2, 4, 7, 14].map { (days: Int) in days * day }
        let steps: [Step] = seconds.map(Step.seconds) + [1, 2, 3, 6, 12].map(Step.months)
        func misfit(_ step: Step) -> Double { max(step.length / wanted, wanted / step.length) }
        return steps.min { misfit($0) < misfit($1) } ?? .months(12)
    }

    /// The nearest, by ratio, of 1, 2 and 5 times a power of ten.
    private static func roundStep(near wanted: Double) -> (digit: Int, exponent: Int) {
        let exponent: Int = Int((PortableMath.log(wanted) / PortableMath.log(10)).rounded(.down))
        let lead: Double = wanted / (Double("1e\(exponent)") ?? 1)
        let square: Double = lead * lead
        return square >= 50 ? (1, exponent + 1) : (square >= 10 ? 5 : square >= 2 ? 2 : 1, exponent)
    }
}
