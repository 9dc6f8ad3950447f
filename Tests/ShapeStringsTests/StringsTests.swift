import Foundation
import ShapeStrings
import Testing

struct StringsTests {
    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian])
    func markedFilesRead(encoding: String.Encoding) throws {
        let bytes = Array(try #require("\u{FEFF}é 😀\r\nb\rc\n".data(using: encoding)))
        #expect(try DecodedText(bytes: bytes).text == "é 😀\nb\nc\n")
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
    func unmarkedFilesRead(encoding: String.Encoding) throws {
        #expect(try DecodedText(bytes: Array(try #require("5 € “é” Ÿ".data(using: encoding)))).text == "5 € “é” Ÿ")
    }

    @Test func windows1252Reads() throws {
        #expect(try DecodedText(bytes: [0x35, 0x20, 0x80, 0x20, 0x93, 0xE9, 0x94, 0x20, 0x9F]).text == "5 € “é” Ÿ")
    }

    @Test func theBytesThatWindows1252LeavesUndefinedAreTheirOwnCodePoints() throws {
        let bytes: [UInt8] = [0x81, 0x80, 0x8D, 0x8F, 0x90, 0xE9, 0x9D]
        #expect(try DecodedText(bytes: bytes).text == "\u{81}€\u{8D}\u{8F}\u{90}é\u{9D}")
    }

    @Test func aLongFileLosesNothing() throws {
        let text = String(repeating: "a€😀", count: 5000)
        #expect(try DecodedText(bytes: Array(try #require(text.data(using: .utf16)))).text == text)
    }

    @Test func binaryAndCutFilesAreRefused() throws {
        #expect(try DecodedText(bytes: []).text == "")
        for bytes: [UInt8] in [
            [0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10, 0, 0, 0, 13], [0xFF, 0xFE, 65], [1, 2, 3, 4],
            [0xFF, 0xFE, 0, 0xD8, 65, 0], [0xFF, 0xFE, 0, 0, 0, 0, 0x11, 0],
        ] {
            #expect(throws: TextError.self) { try DecodedText(bytes: bytes) }
        }
    }

    @Test func textStaysText() throws {
        #expect(
            "<a b=\"'\">&\u{301}\0\n\u{FFFF}".escapedForXML == "&lt;a b=&quot;&#39;&quot;&gt;&amp;\u{301}␀&#10;\u{FFFD}"
        )
        #expect("\u{1B}[m\r\n\t\u{9B}\u{202E}é".escapedForTerminal == "\\u{1B}[m\\u{D}\n\t\\u{9B}\\u{202E}é")
        let text = "\"\\\r\n\u{1}\u{2028}😀"
        #expect(try JSONDecoder().decode(String.self, from: Data(text.quotedAsJSON.utf8)) == text)
    }

    @Test func fixedDecimals() {
        let cases: [(Double, Int, String)] = [
            (0, 0, "0"), (-0.004, 2, "0.00"), (2.5, 0, "3"), (-9.996, 2, "-10.00"), (1.005, 2, "1.01"),
            (1e-7, 8, "0.00000010"), (.leastNonzeroMagnitude, 1, "0.0"), (1.5e20, 1, "150000000000000000000.0"),
            (0.5, 0, "1"),
        ]
        for (value, decimals, text) in cases { #expect(value.fixed(decimals: decimals) == text) }
    }

    @Test func compactDecimals() {
        let cases: [(Double, String)] = [
            (0, "0"), (-0.0004, "0"), (100, "100"), (-0.05, "-0.05"), (1.23456, "1.235"), (9.9999, "10"),
            (1e300, "1e+300"), (2e14, "200000000000000"),
        ]
        for (value, text) in cases { #expect(value.compact(decimals: 3) == text) }
    }
}
