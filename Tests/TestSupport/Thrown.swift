/// The error of that type which the body throws, or nil. In Swift 6.0, `#expect(throws:)` gives nothing back.
package func thrown<Failure: Error, Output>(_: Failure.Type, _ body: () throws -> Output) -> Failure? {
    do {
        _ = try body()
        return nil
    } catch {
        return error as? Failure
    }
}
