import Libc

/// A failed system call, in words.
package struct SystemError: Error, Equatable, CustomStringConvertible {
    package let code: Int32
    package let description: String

    package init(code: Int32 = errno) {
        let text: String = String(cString: strerror(code))
        self.init(text.prefix(1).lowercased() + text.dropFirst(), code: code)
    }

    package init(_ description: String, code: Int32 = 0) {
        self.description = description
        self.code = code
    }

    package static var missing: SystemError { SystemError(code: ENOENT) }
    package static var notAFolder: SystemError { SystemError(code: ENOTDIR) }
    package static var tooLarge: SystemError { SystemError(code: EFBIG) }
    package static var outOfMemory: SystemError { SystemError(code: ENOMEM) }

    package var isMissing: Bool { code == ENOENT }
    package var isTooLarge: Bool { code == EFBIG }
}

package func environmentVariable(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }

package func pause(milliseconds: UInt32) { usleep(milliseconds * 1000) }

/// Seconds on a clock that never goes back. Only progress bars and playback use it: never a scene.
package func monotonicSeconds() -> Double {
    var now: timespec = timespec()
    clock_gettime(CLOCK_MONOTONIC, &now)
    return Double(now.tv_sec) + Double(now.tv_nsec) / 1e9
}
