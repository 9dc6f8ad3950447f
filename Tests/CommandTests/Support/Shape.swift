import Foundation
import ShapeCodecs
import ShapeScene
import TestSupport

enum Project {
    static let root = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized.path

    /// Built by `scripts/build`.
    static let binary = ProcessInfo.processInfo.environment["SHAPE_BINARY"] ?? root + "/.build/release/shape"

    /// Paths from the root, sorted.
    static func files(in folder: String, ending suffix: String) -> [String] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: root + "/" + folder)) ?? []
        return names.filter { $0.hasSuffix(suffix) }.sorted().map { folder + "/" + $0 }
    }

    static let examples = files(in: "examples", ending: ".shape")

    static func text(of path: String) throws -> String {
        try String(contentsOfFile: root + "/" + path, encoding: .utf8)
    }
}

/// Runs the real program, in the project's root unless told otherwise.
@discardableResult
func shape(
    _ arguments: String..., input: String = "", in directory: String = Project.root, environment: [String: String] = [:]
) throws -> ProgramRun {
    try shape(arguments, input: input, in: directory, environment: environment)
}

@discardableResult
func shape(
    _ arguments: [String], input: String = "", in directory: String = Project.root, environment: [String: String] = [:]
) throws -> ProgramRun {
    try ProgramRun(
        [Project.binary] + arguments, input: Array(input.utf8), directory: directory, environment: environment)
}

/// What `shape render` writes to standard output. With the script `-`, `source` is its text.
func render(_ script: String = "-", source: String = "", as format: String, _ flags: [String] = []) throws -> [UInt8] {
    let run = try shape(["render", script, "--format", format, "-o", "-"] + flags, input: source)
    guard run.status == 0 else { throw RenderFailure(description: run.errors) }
    return run.output
}

func picture(_ script: String = "-", source: String = "", _ flags: [String] = []) throws -> Picture {
    try Picture(png: render(script, source: source, as: "png", flags))
}

/// An SVG document as a renderer that is not ours draws it.
func rsvgPicture(_ svg: [UInt8]) throws -> Picture {
    try Picture(png: ProgramRun.output(of: ["rsvg-convert"], input: svg))
}

struct RenderFailure: Error, CustomStringConvertible {
    let description: String
}
