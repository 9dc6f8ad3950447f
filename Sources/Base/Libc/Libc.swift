// The one place that names the C library, so that a port changes one file. A file that needs it imports `Libc`.
// That brings the system's `sin` and `pow` too, which differ between machines: use `PortableMath`.
#if canImport(Glibc)
    @_exported import Glibc
#elseif canImport(Musl)
    @_exported import Musl
#else
    @_exported import Darwin
#endif
