extension [UInt8] {
    package mutating func appendBigEndian(_ value: some FixedWidthInteger) {
        Swift.withUnsafeBytes(of: value.bigEndian) { append(contentsOf: $0) }
    }

    package mutating func appendLittleEndian(_ value: some FixedWidthInteger) {
        Swift.withUnsafeBytes(of: value.littleEndian) { append(contentsOf: $0) }
    }

    /// An unsigned number of up to four bytes, or nil if it does not lie inside.
    func integer(at start: Int, size: Int, bigEndian: Bool = true) -> Int? {
        guard start >= 0, start + size <= count else { return nil }
        return (0..<size).reduce(0) { $0 << 8 | Int(self[start + (bigEndian ? $1 : size - 1 - $1)]) }
    }
}
