import ShapeCodecs
import ShapeEngine
import ShapeExport
import ShapeLibrary
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// Compares moments of a script with the PNG files in `snapshots/` beside it.
struct SnapshotTester {
    let tolerance: Tolerance
    let isUpdating: Bool
    let reportFolder: String?
    private var reported: Int = 0

    init(tolerance: Tolerance, isUpdating: Bool, reportFolder: String?) {
        self.tolerance = tolerance
        self.isUpdating = isUpdating
        self.reportFolder = reportFolder
    }

    /// Evenly spread from the first frame to the last. Stored snapshots are named by these, so they must not change.
    static func frames(samples: Int, of count: Int) -> [Int] {
        let taken: Int = min(samples, count)
        return taken == 1 ? [0] : (0..<taken).map { (2 * $0 * (count - 1) + taken - 1) / (2 * (taken - 1)) }
    }

    /// `label` tells the moment apart in the file's name.
    mutating func test(_ actual: Picture, of script: String, label: String) throws -> SnapshotResult {
        let name: String = "\(FilePath.stem(of: script))-\(label).png"
        let path: String = FilePath.join(FilePath.join(FilePath.folder(of: script), "snapshots"), name)
        func result(_ outcome: SnapshotResult.Outcome) -> SnapshotResult {
            SnapshotResult(script: script, name: name, outcome: outcome)
        }
        // A stranger's link could lead a read into the report, or an update onto any file.
        if let link = [FilePath.folder(of: path), path].first(where: {
            FileStatus($0, followsLinks: false)?.kind == .link
        }) {
            throw EngineError("'\(link)' is a symbolic link, and snapshots must be plain files", cause: .script)
        }
        var (expected, difference): (Picture?, Picture?)
        let problem: String
        do {
            guard FileStatus(path)?.kind == .file else { throw SystemError.missing }
            let stored: Picture = try Picture(png: FileSystem.read(path, limit: Sandbox.largestFile))
            expected = stored
            if (stored.width, stored.height) == (actual.width, actual.height) {
                let comparison: Comparison = Comparison(
                    expected: stored, actual: actual, tolerance: isUpdating ? .exact : tolerance)
                guard comparison.wrongPixels > 0 else { return result(.passed) }
                if reportFolder != nil { difference = comparison.difference }
                problem =
                    "differs in \(Spelling.count(comparison.wrongPixels, "pixel")), by up to \(comparison.largestError)/255"
            } else {
                problem = "is \(stored.width) × \(stored.height), but the scene is \(actual.width) × \(actual.height)"
            }
        } catch let error as SystemError {
            problem = error.isMissing ? "is missing" : "cannot be read: \(error)"
        } catch let error as ImageError {
            problem = "cannot be read: \(error.message)"
        }
        if isUpdating {
            try SnapshotTester.write(actual, to: path)
            return result(.updated)
        }
        var failure: SnapshotResult = result(.failed("the snapshot '\(path)' \(problem)"))
        failure.pictures = try report(["expected": expected, "actual": actual, "difference": difference], for: name)
        return failure
    }

    private mutating func report(_ pictures: KeyValuePairs<String, Picture?>, for name: String) throws -> [String?] {
        guard let reportFolder else { return [] }
        reported += 1
        // The number keeps apart scripts of one name in different folders, and the plain letters need no escaping.
        let plain: String = String(
            FilePath.stem(of: name).suffix(80).map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "-" })
        return try pictures.map { (kind: String, picture: Picture?) in
            guard let picture else { return nil }
            let file: String = "\(reported)-\(plain)-\(kind).png"
            try SnapshotTester.write(picture, to: FilePath.join(reportFolder, file))
            return file
        }
    }

    private static func write(_ picture: Picture, to path: String) throws {
        var file: [UInt8] = []
        PNGEncoder(effort: .small).encode(picture, into: &file)
        try write(file, to: path)
    }

    static func write(_ bytes: [UInt8], to path: String) throws {
        do {
            try FileSystem.write(bytes, to: path)
        } catch {
            throw EngineError(cannotWrite: path, error)
        }
    }
}
