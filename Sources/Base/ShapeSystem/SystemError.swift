/// A failed system call, in words.
package struct SystemError: Error, Equatable, CustomStringConvertible {
    package let code: Int32
    package let description: String

    package init(code: Int32 = errno) {
        let text: String = String(cString: strerror(code))
        self.init(text.prefix(1).lowercased() + text.dropFirst(), code: code)
    }

    package init(_ description: String, code: Int32 = 0) { (self.description, self.code) = (description, code) }
}

package func environmentVariable(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }

/// Seconds on a clock that never goes back. Only progress bars and playback use it: never a scene.
package func monotonicSeconds() -> Double {
    var now: timespec = timespec()
    clock_gettime(CLOCK_MONOTONIC, &now)
    return Double(now.tv_sec) + Double(now.tv_nsec) / 1e9
}
