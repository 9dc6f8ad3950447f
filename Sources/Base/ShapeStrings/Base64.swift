extension [UInt8] {
    /// Neither the standard library nor any library that Shape links has a portable encoder.
    package mutating func appendBase64(_ bytes: [UInt8]) {
        let alphabet: [UInt8] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
        for start in stride(from: 0, to: bytes.count, by: 3) {
            let size: Int = Swift.min(3, bytes.count - start)
            var group: Int = 0
            for index in 0..<size { group |= Int(bytes[start + index]) << (16 - 8 * index) }
            for index in 0..<4 { append(index <= size ? alphabet[group >> (18 - 6 * index) & 63] : UInt8(ascii: "=")) }
        }
    }
}
