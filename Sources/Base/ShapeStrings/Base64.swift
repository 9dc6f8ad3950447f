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

extension [UInt8] {
    /// Spaces and line ends are passed over. Nil if the text has any other character that is not Base64.
    package init?(base64 text: some Sequence<UInt8>) {
        self = []
        var (group, bits): (Int, Int) = (0, 0)
        for byte in text where byte > 32 && byte != UInt8(ascii: "=") {
            let value: UInt8
            switch Unicode.Scalar(byte) {
            case "A"..."Z": value = byte - 65
            case "a"..."z": value = byte - 71
            case "0"..."9": value = byte + 4
            case "+", "-": value = 62
            case "/", "_": value = 63
            default: return nil
            }
            (group, bits) = ((group << 6 | Int(value)) & 0xFFFF, bits + 6)
            guard bits >= 8 else { continue }
            bits -= 8
            append(UInt8(truncatingIfNeeded: group >> bits))
        }
    }
}
