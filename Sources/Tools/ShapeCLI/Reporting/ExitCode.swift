enum ExitCode: Int32, Comparable, CaseIterable {
    case done, failed, usage, system

    var meaning: String {
        switch self {
        case .done: "done"
        case .failed: "the script has an error, or a check or a test failed"
        case .usage: "the command line is wrong"
        case .system: "a file could not be read or written, or a needed program is missing"
        }
    }

    static func < (a: ExitCode, b: ExitCode) -> Bool { a.rawValue < b.rawValue }
}
