import CTimeShim
import Libc

/// A moment in UTC as the C library's fields.
struct CalendarTime {
    var fields: tm = tm()

    init(year: Int = 1970, month: Int = 0) {
        fields.tm_year = Int32(clamping: year - 1900)
        fields.tm_mon = Int32(clamping: month)
        fields.tm_mday = 1
    }

    /// `seconds` lies in `Dates.range`.
    init(seconds: Double) {
        var whole: time_t = time_t(seconds.rounded(.down))
        gmtime_r(&whole, &fields)
    }

    var year: Int { Int(fields.tm_year) + 1900 }
    var monthsSinceYearZero: Int { year * 12 + Int(fields.tm_mon) }

    /// Since 1970. Nil for a day that its month does not have, which `timegm` would carry into the next.
    var seconds: Double? {
        var day: tm = tm()
        day.tm_year = fields.tm_year
        day.tm_mon = fields.tm_mon
        day.tm_mday = fields.tm_mday
        let midnight: Int = Int(timegm(&day))
        guard day.tm_mon == fields.tm_mon, day.tm_mday == fields.tm_mday else { return nil }
        let clock: Int32 = fields.tm_hour * 3600 + fields.tm_min * 60 + fields.tm_sec
        return Double(midnight + Int(clock) - fields.tm_gmtoff)
    }

    /// Takes the start of `text` if that fits the pattern. Otherwise it changes nothing.
    mutating func take(_ pattern: String, from text: inout String) -> Bool {
        var read: tm = fields
        let count: Int = shape_parse_time(text, pattern, &read)
        guard count >= 0 else { return false }
        // %Y also takes the 24 of 1.2.24, for the year 24.
        if read.tm_year < 1000 - 1900, !Self.spellsInFull(year: Int(read.tm_year) + 1900, text) { return false }
        fields = read
        text = count == text.utf8.count ? "" : String(decoding: text.utf8.dropFirst(count), as: UTF8.self)
        return true
    }

    private static func spellsInFull(year: Int, _ text: String) -> Bool {
        text.split { !$0.isNumber }.contains { $0.count == 4 && Int($0) == year }
    }
}
