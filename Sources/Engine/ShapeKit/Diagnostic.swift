import ShapeEngine

/// One error or warning about a script. Its description is the text that the `shape` command shows.
public struct Diagnostic: Sendable, Equatable, CustomStringConvertible {
    public struct Location: Sendable, Hashable, CustomStringConvertible {
        fileprivate let place: SourceDiagnostic.Location

        public var file: String { place.file }
        /// Counted from 1.
        public var line: Int { place.line }
        /// Counted from 1, in Unicode scalars.
        public var column: Int { place.column }
        public var description: String { place.description }
    }

    let diagnostic: SourceDiagnostic

    public var message: String { diagnostic.message }
    public var hint: String? { diagnostic.hint }
    /// Nil if the cause is not at a place in a script, as with a missing file.
    public var location: Location? { diagnostic.location.map(Location.init) }
    /// The scene's time in seconds, if the script had read the clock.
    public var time: Double? { diagnostic.time }
    public var description: String { diagnostic.description }
}

/// Why a script could not be loaded or drawn.
public struct ShapeError: Error, Sendable, CustomStringConvertible {
    /// One or more, in source order.
    public let diagnostics: [Diagnostic]

    init(_ error: EngineError) { diagnostics = error.diagnostics.map(Diagnostic.init) }

    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}

func withPublicErrors<Output>(_ body: () throws(EngineError) -> Output) throws(ShapeError) -> Output {
    do {
        return try body()
    } catch {
        throw ShapeError(error)
    }
}
