import Libc

package func environmentVariable(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }

package var temporaryFolder: String { environmentVariable("TMPDIR").flatMap { $0.isEmpty ? nil : $0 } ?? "/tmp" }
