/// jansson refuses U+0000 in a name, which JSON allows. So a file with one is read with `\u00010` in the place of each
/// `\u0000`, and `\u00011` in that of each `\u0001`.
struct NullDisguise {
    private(set) var bytes: [UInt8] = []
    /// Where `bytes` has one that the original has not.
    private var insertions: [Int] = []

    init(_ original: [UInt8]) {
        var rest: ArraySlice<UInt8> = original[...]
        while let first = rest.first {
            if rest.starts(with: #"\u0000"#.utf8) || rest.starts(with: #"\u0001"#.utf8) {
                bytes += #"\u0001"#.utf8
                insertions.append(bytes.count)
                rest = rest.dropFirst(5)
            } else {
                let length: Int = first == UInt8(ascii: "\\") ? 2 : 1
                bytes += rest.prefix(length)
                rest = rest.dropFirst(length)
            }
        }
    }

    func originalOffset(of offset: Int) -> Int { offset - insertions.count { $0 < offset } }

    static func reveal(_ string: UnsafeRawBufferPointer) -> String {
        var rest: Slice<UnsafeRawBufferPointer> = string[...]
        var bytes: [UInt8] = []
        while let byte = rest.popFirst() { bytes.append(byte == 1 && rest.popFirst() == UInt8(ascii: "0") ? 0 : byte) }
        return String(decoding: bytes, as: UTF8.self)
    }
}
