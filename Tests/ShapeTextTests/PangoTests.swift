import Foundation
import ShapeGeometry
import ShapeText
import TestSupport
import Testing

/// Both set the text at a size of 2000, where Pango's rounding does not matter.
struct PangoTests {
    private static let samples = [
        (
            "DejaVu Sans",
            "It's a well-known fact (see p. 12) that type, once set, rarely fits—or does it? 3.5% of us think so."
        ),
        (
            "DejaVu Sans",
            "Der Jahres\u{AD}bericht der Donau\u{AD}dampf\u{AD}schiff\u{AD}fahrts\u{AD}gesell\u{AD}schaft ist „größer“ als 1.200 Seiten."
        ),
        (
            "DejaVu Sans",
            "Où est l’été\u{202F}? «\u{A0}Là-bas\u{A0}», dit-elle ; c’est-à-dire : très loin d’ici, hélas !"
        ),
        ("IPAexGothic", "今日はちょっと寒いですね。「東京タワー」へ行って、コーヒーを飲みましょう！"),
        ("DejaVu Sans", "اللغة العربية هي أكثر اللغات السامية تحدثا، وإحدى أكثر اللغات انتشارا في العالم"),
        ("Loma", "ฉันชอบกินข้าวผัดกับไก่ทอดและดื่มน้ำเย็นทุกวันที่ร้านอาหารใกล้บ้าน"),
        ("DejaVu Sans", "See https://example.org/docs/guide/text/wrap.html?lang=en for more"),
    ]

    /// The first character of each line, and its width without the spaces at its end.
    private func pangoLines(_ text: String, family: String, width: Int) throws -> [(start: Int, width: Double)] {
        let folder = try TemporaryFolder()
        try ProgramRun.output(of: [
            "env", "LC_ALL=C.UTF-8", "pango-view", "-q", "--font", "\(family) 2000px", "--pixels", "--width=\(width)",
            "--wrap=word-char", "--hinting=none", "--serialize-to=" + folder["out.json"],
            folder.write(text.utf8, to: "text"),
        ])
        let all = try JSONSerialization.jsonObject(with: Data(folder.read("out.json"))) as? [String: Any]
        return try #require((all?["output"] as? [String: Any])?["lines"] as? [[String: Any]]).map { line in
            let glyphs = (line["runs"] as? [[String: Any]] ?? []).flatMap { $0["glyphs"] as? [[String: Any]] ?? [] }
            let before = String(decoding: text.utf8.prefix(line["start-index"] as? Int ?? 0), as: UTF8.self)
            return (before.count, glyphs.reduce(0) { $0 + ($1["width"] as? Double ?? 0) / 1024 })
        }
    }

    @Test(arguments: samples, [15_100, 19_300, 27_700])
    func breaksAndWidthsAgree(sample: (family: String, text: String), width: Int) throws {
        let theirs = try pangoLines(sample.text, family: sample.family, width: width)
        let block = try layOut(sample.text, [sample.family], size: 2000, width: Double(width))
        let ours = block.pieces(.line, in: nil)
        // The spaces at a break are in no line.
        var rest = sample.text[...]
        let starts = ours.map { line in
            defer { rest = rest.dropFirst(line.letters.count).drop { $0 == " " } }
            return sample.text.count - rest.count
        }
        try #require(starts == theirs.map(\.start) && starts.count > 1)
        // Pango does not kern the hyphen that it adds.
        let slack = sample.text.contains("\u{AD}") ? 120.0 : 0
        for (line, other) in zip(ours, theirs) {
            #expect(abs(line.box.width - other.width) < 0.004 * other.width + slack)
        }
    }
}
