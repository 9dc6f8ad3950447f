import CTimeShim
import Libc

/// A pattern for `strptime` or `strftime`. Only directives that are safe, and the same in every time zone, reach them.
package struct DatePattern: Hashable, Sendable {
    package enum Use: Sendable {
        case reading, writing
    }

    package struct Unsupported: Error {
        package let message: String
        package let hint: String = "the usual ones are %Y, %m, %d, %b, %H, %M and %S, and %% is a percent sign"
    }

    private static let shared: Set<Unicode.Scalar> = Set("aAbBcCdDeFhHIjklmMnprRStTuwxXyYz%".unicodeScalars)
    /// `strptime` ignores weeks, or reads past its tables for them.
    private static let writtenOnly: Set<Unicode.Scalar> = Set("gGPUVW".unicodeScalars)

    package let source: String
    /// Cut at each %s, which the C library would take in local time.
    private var pieces: [String] = []

    package init(_ source: String, for use: Use) throws(Unsupported) {
        self.source = source
        var rest: Substring.UnicodeScalarView = source[...].unicodeScalars
        var piece: String = ""
        while let scalar = rest.popFirst() {
            guard scalar != "\0" else { throw Unsupported(message: "a date pattern cannot hold a null character") }
            guard scalar == "%" else {
                piece.unicodeScalars.append(scalar)
                continue
            }
            var flag: String = ""
            if let next = rest.first, "-_0^".unicodeScalars.contains(next) { flag = String(rest.removeFirst()) }
            guard let letter = rest.popFirst() else { throw Unsupported(message: "this date pattern ends in a lone %") }
            if letter == "Z" {
                piece += "UTC"
            } else if letter == "s", use == .writing || source == "%s" {
                pieces.append(piece)
                piece = ""
            } else if Self.shared.contains(letter) || use == .writing && Self.writtenOnly.contains(letter) {
                piece += "%\(use == .writing ? flag : "")\(letter)"
            } else {
                let verb: String = use == .reading ? "read" : "written"
                throw Unsupported(message: "a date cannot be \(verb) with \("%\(flag)\(letter)".excerpt)")
            }
        }
        pieces.append(piece)
    }

    /// Seconds since 1970, if all of the text fits and names a day that exists.
    package func date(from text: String) -> Double? {
        var rest: String = text.trimmed
        guard pieces.count == 1 else { return Int(rest).map { Double($0) } }
        var time: CalendarTime = CalendarTime()
        guard time.take(pieces[0].trimmed, from: &rest), rest.isEmpty else { return nil }
        return time.seconds
    }

    /// `date` lies in `Dates.range`.
    package func string(from date: Double) -> String {
        var fields: tm = CalendarTime(seconds: date).fields
        let parts: [String] = pieces.map { (piece: String) in
            // The longest directive, %c, makes 24 bytes of two.
            let size: Int = 16 * piece.utf8.count + 1
            return withUnsafeTemporaryAllocation(of: CChar.self, capacity: size) { buffer in
                let count: Int = shape_format_time(buffer.baseAddress, size, piece, &fields)
                return String(decoding: UnsafeRawBufferPointer(buffer).prefix(count), as: UTF8.self)
            }
        }
        return parts.joined(separator: String(Int(date.rounded(.down))))
    }
}
