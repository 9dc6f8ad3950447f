import Libc

/// Converts text to UTF-8 with the C library's iconv.
package enum Iconv {
    package enum Failure: Error {
        /// The system has no converter for the encoding.
        case unavailable
        case damaged
    }

    /// `substitute` gives the character for a byte that the encoding does not define, or nil to fail there.
    package static func string(
        from bytes: ArraySlice<UInt8>, encoding: String, substitute: (UInt8) -> Unicode.Scalar? = { _ in nil }
    ) throws(Failure) -> String {
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else {
            throw .unavailable
        }
        defer { iconv_close(converter) }
        let result: [UInt8]? = bytes.withUnsafeBytes { convert($0, with: converter, substitute: substitute) }
        guard let result else { throw .damaged }
        return String(decoding: result, as: UTF8.self)
    }

    private static func convert(
        _ bytes: UnsafeRawBufferPointer, with converter: iconv_t, substitute: (UInt8) -> Unicode.Scalar?
    ) -> [UInt8]? {
        let chunk: UnsafeMutableBufferPointer<CChar> = .allocate(capacity: 4096)
        defer { chunk.deallocate() }
        // iconv only reads its input, although the pointer is not const.
        var input: UnsafeMutablePointer<CChar>? = UnsafeMutablePointer(
            mutating: bytes.baseAddress?.assumingMemoryBound(to: CChar.self))
        var inputLeft: Int = bytes.count
        var result: [UInt8] = []
        while inputLeft > 0 {
            var output: UnsafeMutablePointer<CChar>? = chunk.baseAddress
            var outputLeft: Int = chunk.count
            let problem: Int32 = iconv(converter, &input, &inputLeft, &output, &outputLeft) == -1 ? errno : 0
            result += UnsafeRawBufferPointer(chunk).dropLast(outputLeft)
            if problem == 0 || problem == E2BIG { continue }
            guard problem == EILSEQ, let scalar = substitute(bytes[bytes.count - inputLeft]) else { return nil }
            result += scalar.utf8
            input = input?.successor()
            inputLeft -= 1
        }
        return result
    }
}
