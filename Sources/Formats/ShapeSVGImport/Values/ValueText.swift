extension StringProtocol {
    var trimmed: String {
        let bytes: some BidirectionalCollection<UInt8> = Array(utf8).drop { $0 <= 32 }
        return String(decoding: bytes.dropLast(bytes.reversed().prefix { $0 <= 32 }.count), as: UTF8.self)
    }

    /// The link in `url(#id) red`, and what follows it.
    var link: (target: String, rest: String)? {
        guard hasPrefix("url("), let end = firstIndex(of: ")") else { return nil }
        return (
            String(self[..<end].dropFirst(4).filter { $0 != "\"" && $0 != "'" }).trimmed,
            self[end...].dropFirst().trimmed
        )
    }
}
