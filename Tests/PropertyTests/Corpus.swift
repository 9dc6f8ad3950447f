import Foundation
import ShapeSyntax

/// The project's own scripts, as material to mutate.
enum Corpus {
    static let root = URL(fileURLWithPath: #filePath).appendingPathComponent("../../..").standardized.path

    /// The examples, and the cases of the language's tests that parse.
    static func scripts() throws -> [String] {
        try ["examples", "Tests/LanguageTests/Scripts"].flatMap { folder in
            try FileManager.default.contentsOfDirectory(atPath: "\(root)/\(folder)").sorted().filter {
                $0.hasSuffix(".shape")
            }
            .flatMap {
                try String(contentsOfFile: "\(root)/\(folder)/\($0)", encoding: .utf8).components(separatedBy: "// ---")
            }
        }
        .map { $0.hasPrefix(" ") ? "//" + $0 : $0 }
        .filter { $0.utf8.count < 4_000 && parse($0).faults.isEmpty }
    }

    static func parse(_ text: String) -> SyntaxTree { Parser.parse(SourceFile(name: "a", text: text)) }
}
