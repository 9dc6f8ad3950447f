/// Lets one thread at a time run a piece of code.
package struct Lock: Sendable {
    /// Not `Void`: ThreadSanitizer takes a change to a state of no size for a race on the object.
    private let monitor: Monitor<Bool> = Monitor(false)

    package init() {}

    package func holding<Output, Failure: Error>(_ body: () throws(Failure) -> Output) throws(Failure) -> Output {
        try monitor.update { (_: inout Bool) throws(Failure) in try body() }
    }
}
