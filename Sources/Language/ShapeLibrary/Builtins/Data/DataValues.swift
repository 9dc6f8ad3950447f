import ShapeData
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    static var data: [Builtin] {
        [
            Builtin(
                .function, "amount",
                "The number in a string such as \"$1,200.50\", \"1.234,5 €\" or \"12%\", or nil. Where a mark could be decimal or could group thousands, `decimal` must say which.",
                example: #"amount("$1,200.50")"#
            ) { parameters in
                let string = parameters.add("string", .dependent("a string, or a number or nil, which stays as it is"))
                let decimal = parameters.addTrailing("decimal", .character.optional)
                return { call in
                    let mark: Character? = try call[decimal]
                    guard mark == nil || mark == "." || mark == "," else {
                        throw call.argument(decimal).mustBe(#""." or ",""#)
                    }
                    let given: Value = try call[string]
                    if given.isNumber || given.kind == .nothing { return given }
                    let text: String = try call.read(string, as: .scannedString)
                    try call.machine.spend(Cost.amount)
                    guard let amount = Amount(text) else { return .nothing }
                    if let mark { return amount.value(decimal: mark).map { Value($0) } ?? .nothing }
                    guard let value = amount.value else {
                        throw Fault(
                            "in \(given.brief), the mark could be decimal or could group thousands",
                            at: call.argument(string).span,
                            hint: #"say which mark is decimal with `decimal: "."` or `decimal: ","`"#)
                    }
                    return Value(value)
                }
            },
            Builtin(
                .function, "date",
                "A date as seconds since 1970 in UTC. ISO 8601 needs no pattern. Names of months and days are English.",
                example: #"date("1 March 2024", "%d %B %Y")"#
            ) { parameters in
                let string = parameters.add("string", .scannedString)
                let pattern = parameters.addTrailing("pattern", .readingPattern.optional)
                return { call in
                    try call.machine.spend(Cost.date)
                    guard let given = try call[pattern] else {
                        if let date = Dates.date(iso: try call[string]) { return Value(date) }
                        throw call.argument(string).mustBe(
                            #"a date such as "2024-03-01" or "2024-03-01T14:30:00Z""#,
                            hint: #"for another form, add its pattern, as in `pattern: "%d.%m.%Y"`"#)
                    }
                    if let date = given.date(from: try call[string]) { return Value(date) }
                    throw call.argument(string).mustBe("a date that fits \(call.argument(pattern).value.brief)")
                }
            },
            Builtin(
                .function, "formatDate", "A date as a string, in UTC and in English. `%-d` leaves out a leading zero.",
                example: #"formatDate(date("2024-03-01"), "%-d %b %Y")"#
            ) { parameters in
                let date = parameters.add("date", .date)
                let pattern = parameters.addTrailing("pattern", .writingPattern, default: #""%Y-%m-%d""#)
                return { call in
                    try call.machine.spend(Cost.date)
                    return try call.arena.value(call[pattern].string(from: call[date]))
                }
            },
            Builtin(
                .function, "ticks",
                "About `count` round numbers inside a range, a step of 1, 2 or 5 times a power of ten apart.",
                example: "ticks(0...97)"
            ) { parameters in
                let range = parameters.add("range", .range)
                let count = parameters.addTrailing("count", .whole(atLeast: 1), default: "5")
                return { call in try call.ticks(in: call[range], count: call[count], by: Ticks.numbers) }
            },
            Builtin(
                .function, "dateTicks", "About `count` dates inside a range, on whole hours, days, months or years.",
                example: #"dateTicks(date("2024-01-15")...date("2024-12-31")).map { day in formatDate(day, "%b") }"#
            ) { parameters in
                let range = parameters.add("range", .range)
                let count = parameters.addTrailing("count", .whole(atLeast: 1), default: "5")
                return { call in
                    let dates: Interval = try call[range]
                    for end in [dates.low, dates.high] {
                        _ = try DateKind().read(call.argument(range).part(dates.end(end)), in: call)
                    }
                    return try call.ticks(in: dates, count: call[count], by: Ticks.dates)
                }
            },
        ]
    }
}

extension Call {
    /// They run the way that the range does.
    fileprivate func ticks(in range: Interval, count: Int, by place: (ClosedRange<Double>, Int) -> [Double]) throws
        -> Value
    {
        try machine.spend(count * Cost.tick)
        try arena.charge(count * 3 * MemoryLayout<Double>.stride)
        var ticks: [Double] = place(min(range.low, range.high)...max(range.low, range.high), count)
        if range.low > range.high { ticks.reverse() }
        if !range.isClosed, ticks.last == range.high { ticks.removeLast() }
        return try arena.list(count: ticks.count) { range.end(ticks[$0]) }
    }
}
