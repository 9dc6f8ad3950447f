import Foundation
import TestSupport
import Testing

@Suite struct JSONOutputTests {
    private func info(_ script: String) throws -> String {
        let folder = try TemporaryFolder()
        return try shape("info", folder.put(script, "a.shape"), "--json").text
    }

    @Test func numbersAreAsShortAsTheyCanBe() throws {
        let text = try info("scene(0.1 + 0.2, 3, duration: 0.1, fps: 1e-7)")
        #expect(text.hasPrefix(#"{"width": 0.30000000000000004, "height": 3, "duration": 0.1, "fps": 1e-7, "#))
    }

    @Test func anyTextReadsBackAndCannotSteerATerminal() throws {
        let text = try info(#"scene(title: "3.0, \"1.50\" \\\u{0}\u{1B}\u{7F}\u{9B}\u{202E}\né😀\\")"#)
        let fields = try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any]
        #expect(fields?["title"] as? String == "3.0, \"1.50\" \\\0\u{1B}\u{7F}\u{9B}\u{202E}\né😀\\")
        #expect(text.contains(#"\u0000\u001B\u007F\u009B\u202E\né😀\\", "params": []"#))
    }
}
