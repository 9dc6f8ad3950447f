import ShapeEngine

/// What the REPL borrows from the command line, so that both read flags and report errors alike.
package struct CommandLineServices {
    /// Loads the REPL's script with other options.
    package typealias Loader = (LoadedScript.Options) throws -> LoadedScript

    let output: (String) throws -> Void
    let report: (SourceDiagnostic) -> Void
    let seconds: (String) -> Double?
    /// Each takes the words after its command's name, and the REPL's time.
    let render: ([String], Loader, Double) throws -> Void
    let pick: ([String], Loader, Double) throws -> Void
    let renderFlags: [String]
    let isColored: Bool

    package init(
        output: @escaping (String) throws -> Void, report: @escaping (SourceDiagnostic) -> Void,
        seconds: @escaping (String) -> Double?, render: @escaping ([String], Loader, Double) throws -> Void,
        pick: @escaping ([String], Loader, Double) throws -> Void, renderFlags: [String], isColored: Bool
    ) {
        self.output = output
        self.report = report
        self.seconds = seconds
        self.render = render
        self.pick = pick
        self.renderFlags = renderFlags
        self.isColored = isColored
    }
}
