import Foundation
import ShapeCodecs
import ShapeScene
import TestSupport

enum Project {
    static let root = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../..").standardized.path

    struct StaleBinary: Error, CustomStringConvertible {
        let description =
            ".build/release/shape is missing or older than its sources: run scripts/test, or set SHAPE_BINARY"
    }

    static var binary: String { get throws { try found.get() } }

    private static let found = Result {
        try ProcessInfo.processInfo.environment["SHAPE_BINARY"] ?? releaseBinary(in: root)
    }

    /// The tests cannot build it themselves, since `swift test` holds the lock on the build folder.
    static func releaseBinary(in root: String) throws -> String {
        guard try ProgramRun(["bash", root + "/scripts/build", "--check"]).status == 0 else { throw StaleBinary() }
        return root + "/.build/release/shape"
    }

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

/// A sheet in millimetres ends inside a pixel, so its picture is stretched a little and its SVG is not.
func wholePixels(of example: String) throws -> [String] {
    try Project.text(of: example).contains("unit: .mm") ? ["--width", "891"] : []
}

struct RenderFailure: Error, CustomStringConvertible {
    let description: String
}

extension TemporaryFolder {
    @discardableResult
    func put(_ text: String, _ name: String) throws -> String {
        try FileManager.default.createDirectory(
            atPath: (self[name] as NSString).deletingLastPathComponent, withIntermediateDirectories: true)
        return try write(text.utf8, to: name)
    }

    func text(_ name: String) throws -> String { String(decoding: try read(name), as: UTF8.self) }

    /// Hidden ones too.
    func names(in folder: String = ".") throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: self[folder]).sorted()
    }

    /// Runs a bash script here, with `shape` in its PATH. Signals work even if the tests ignore them.
    @discardableResult
    func bash(_ script: String) throws -> ProgramRun {
        let folder = try (Project.binary as NSString).deletingLastPathComponent
        return try ProgramRun(
            ["env", "--default-signal=HUP,INT,QUIT,TERM", "bash", "-c", "PATH='\(folder)':$PATH\n" + script],
            directory: path)
    }
}
