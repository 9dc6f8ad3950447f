/// The top-level constants that some work has read, so that a later frame can tell whether its result still holds.
package struct GlobalInputs {
    private struct Input {
        let varied: Bool
        /// Nil for a value that has none.
        let fingerprint: Fingerprint?
    }

    private var inputs: [UnsafeMutablePointer<Global>: Input] = [:]

    package init() {}

    /// Adds those that `body` reads.
    package mutating func recording<Output>(in machine: Machine, _ body: () throws -> Output) rethrows -> Output {
        for global in machine.state.globals { global.pointee.wasRead = false }
        defer {
            for global in machine.state.globals where global.pointee.wasRead && inputs[global] == nil {
                inputs[global] = Input(varied: global.pointee.varies, fingerprint: machine.fingerprint(of: global))
            }
        }
        return try body()
    }

    package func areUnchanged(in machine: Machine) -> Bool {
        inputs.allSatisfy { (global: UnsafeMutablePointer<Global>, input: Input) in
            guard global.pointee.value.kind != .unset else { return false }
            guard global.pointee.varies || input.varied else { return true }
            return input.fingerprint != nil && input.fingerprint == machine.fingerprint(of: global)
        }
    }
}

extension Machine {
    fileprivate func fingerprint(of global: UnsafeMutablePointer<Global>) -> Fingerprint? {
        var reader: Fingerprinter = Fingerprinter(for: self)
        reader.add(global.pointee.value)
        return reader.result
    }
}
