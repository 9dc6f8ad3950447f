import Libc

/// Loads a library that Shape cannot do without. If it is missing the process ends, as it would at its start for a linked one.
package func requiredLibrary<Library>(_ empty: Library, _ load: (UnsafeMutablePointer<Library>?) -> Bool) -> Library {
    var library: Library = empty
    if load(&library) { return library }
    let cause: String = dlerror().map { String(cString: $0) } ?? "a library cannot be loaded"
    let message: String = "shape: error: \(cause)\n  hint: install the package that has this library\n"
    ExitCleanup.removeAll { _ = write(STDERR_FILENO, message, message.utf8.count) }
    _exit(3)
}
