import Foundation
import Testing

/// One case of a file in `Scripts`. Cases are separated by `// --- title`, and carry what they expect in comments:
///
/// - `// expect: TEXT` is the next printed line.
/// - `// error: TEXT` is part of an error's message, and stands on that error's line. `// hint: TEXT` follows it.
/// - `// at: T` is the time.
/// - `// area: A`, `// ink: MINX MINY MAXX MAXY` and `// pixel: X Y R G B A` describe the picture, and
///   `// like: CODE` draws the same one. They must hold for our pixels, and for our SVG as librsvg draws it.
struct ScriptCase: CustomTestStringConvertible, Sendable {
    let testDescription: String
    let source: String

    static let all: [ScriptCase] = {
        let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("Scripts")
        let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted()
        return names.flatMap { name in
            let text = (try? String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)) ?? ""
            return text.components(separatedBy: "// --- ").dropFirst().map { section in
                ScriptCase(testDescription: "\(name): \(section.prefix { $0 != "\n" })", source: "// " + section)
            }
        }
    }()

    func notes(_ kind: String) -> [(line: Int, text: String)] {
        source.components(separatedBy: "\n").enumerated().compactMap { index, line in
            line.range(of: "// \(kind): ").map { (index + 1, String(line[$0.upperBound...])) }
        }
    }

    func numbers(_ kind: String) -> [[Double]] {
        notes(kind).map { $0.text.split(separator: " ").compactMap { Double($0) } }
    }
}
