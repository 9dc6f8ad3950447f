extension DataText {
    private static let deepestJSON: Int = 256
    /// For each value, and for each name.
    private static let bytesForJSONItem: Int = 64

    /// jansson can be given no limit on depth or memory, so brackets and separators are counted before it runs.
    /// Gives where the items of the outermost list start.
    @discardableResult mutating func checkJSONLimits() throws(DataError) -> [Int] {
        var starts: [Int] = []
        var depth: Int = 0
        var isInString: Bool = false
        var isEscaped: Bool = false
        var awaitsItem: Bool = true
        for (offset, byte) in bytes.enumerated() where isInString || byte > UInt8(ascii: " ") {
            let scalar: Unicode.Scalar = Unicode.Scalar(byte)
            if isInString {
                isInString = isEscaped || scalar != "\""
                isEscaped = !isEscaped && scalar == "\\"
                continue
            }
            let opens: Bool = scalar == "[" || scalar == "{"
            let closes: Bool = scalar == "]" || scalar == "}"
            if awaitsItem, !closes { try reserve(Self.bytesForJSONItem, at: offset) }
            if awaitsItem, !closes, depth == 1 { starts.append(offset) }
            depth += opens ? 1 : closes ? -1 : 0
            guard depth <= Self.deepestJSON else {
                throw error("this is nested more than \(Self.deepestJSON) deep", at: offset)
            }
            awaitsItem = opens || scalar == "," || scalar == ":"
            isInString = scalar == "\""
        }
        return starts
    }
}
