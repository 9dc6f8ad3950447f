import CHarfBuzz

extension hb_tag_t {
    init(tag letters: String) { self = harfBuzz.hb_tag_from_string(letters, -1) }

    var letters: String {
        String(
            decoding: [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: self >> $0) }.filter { $0 != 32 }, as: UTF8.self)
    }
}

extension [UInt8] {
    init(consuming blob: OpaquePointer?) {
        defer { harfBuzz.hb_blob_destroy(blob) }
        var count: UInt32 = 0
        let start: UnsafePointer<CChar>? = harfBuzz.hb_blob_get_data(blob, &count)
        self.init(UnsafeRawBufferPointer(start: start, count: Int(count)))
    }

    /// Big-endian. What lies past the end is left out.
    func number(at start: Int, size: Int = 4) -> Int { dropFirst(start).prefix(size).reduce(0) { $0 << 8 | Int($1) } }
}
