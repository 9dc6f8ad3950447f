/// HarfBuzz quietly treats a missing table as empty, so a file is checked before it gets there.
enum FontFile {
    static func problem(in bytes: [UInt8]) -> String? {
        func has(_ mark: String) -> Bool { bytes.starts(with: mark.utf8) }
        func number(at start: Int, size: Int = 4) -> Int {
            bytes.dropFirst(start).prefix(size).reduce(0) { $0 << 8 | Int($1) }
        }
        guard ["\0\u{1}\0\0", "OTTO", "true", "ttcf"].contains(where: has) else {
            return "is not a TrueType or OpenType file"
        }
        guard bytes.count <= Int32.max else { return "is larger than 2 GiB" }
        let directory: Int = (has("ttcf") ? number(at: 12) : 0) + 12
        let end: Int = directory + 16 * number(at: directory - 8, size: 2)
        let isWhole: Bool =
            end <= bytes.count
            && stride(from: directory, to: end, by: 16).allSatisfy {
                number(at: $0 + 8) + number(at: $0 + 12) <= bytes.count
            }
        return isWhole ? nil : "is damaged: it ends too early"
    }
}
