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
