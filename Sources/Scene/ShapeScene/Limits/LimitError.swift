@usableFromInline
package struct LimitError: Error, Equatable {
    package enum Cause: Sendable {
        case steps, memory, interrupted
    }

    package var cause: Cause
    /// The node that was being worked on.
    package var origin: SourceMark
    /// Set if this is what interrupted the work.
    package var failure: (any Error)?

    package var changedFile: ChangedFile? { failure as? ChangedFile }

    package init(_ cause: Cause, at origin: SourceMark) {
        self.cause = cause
        self.origin = origin
    }

    /// For a file that has changed, or an error of the script in a `PixelShader`.
    package init(_ failure: any Error, at origin: SourceMark) {
        self.init(.interrupted, at: origin)
        self.failure = failure
    }

    @usableFromInline package static func == (a: LimitError, b: LimitError) -> Bool {
        a.cause == b.cause && a.origin == b.origin && a.changedFile == b.changedFile
    }
}
