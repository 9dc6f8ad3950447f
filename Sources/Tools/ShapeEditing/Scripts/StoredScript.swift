import ShapeEngine
import ShapeStrings
import ShapeSyntax

/// A script's file, which is about to be written anew.
package struct StoredScript {
    package let text: String
    package let hasByteOrderMark: Bool
    private let hasReturns: Bool

    package init(_ bytes: [UInt8], name: String) throws(EngineError) {
        let decoded: DecodedText = try LoadedScript.decode(bytes, name: name)
        if let stray = decoded.strayByte {
            // Writing it back would replace that byte by a guess.
            throw EngineError("\(name):\(stray.line): \(stray.message)", hint: StrayByte.hint, cause: .script)
        }
        text = decoded.text
        hasByteOrderMark = bytes.starts(with: "\u{FEFF}".utf8)
        hasReturns = bytes.firstIndex(of: 10).map { bytes[..<$0].last { $0 != 0 } == 13 } ?? false
    }

    /// In UTF-8, with the line ends that the file had.
    package func bytes(holding text: String) -> [UInt8] { Array((hasReturns ? text.withWindowsLineEnds : text).utf8) }
}
