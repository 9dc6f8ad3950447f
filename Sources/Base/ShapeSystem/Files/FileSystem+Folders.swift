import Libc

extension FileSystem {
    /// Sorted, without `.` and `..`. In a name that is not UTF-8, U+FFFD stands for the bad bytes.
    package static func names(in folder: String) throws(SystemError) -> [String] {
        try rawNames(in: Array(folder.utf8)).map { String(decoding: $0, as: UTF8.self) }.sorted()
    }

    /// A file with this ending, in the folder or below it, that `names` cannot lead to because a name on the way is not
    /// UTF-8. Hidden entries and linked folders are passed over.
    package static func unnamableFile(in folder: String, ending suffix: String) -> String? {
        let top: [UInt8] = Array(folder.utf8)
        func entries(of folder: [UInt8], where isWanted: ([UInt8]) -> Bool) -> [[UInt8]] {
            let names: [[UInt8]] = (try? rawNames(in: folder)) ?? []
            return names.filter { $0.first != UInt8(ascii: ".") && isWanted($0) }.map { folder + "/".utf8 + $0 }
        }
        var waiting: [[UInt8]] = entries(of: top) { String(validating: $0, as: UTF8.self) == nil }
        while let path = waiting.popLast() {
            var status: stat = stat()
            if lstat(cString(path), &status) == 0, status.st_mode & S_IFMT == S_IFDIR {
                waiting += entries(of: path) { _ in true }
            } else if case let name = String(decoding: path, as: UTF8.self), name.lowercased().hasSuffix(suffix) {
                return name
            }
        }
        return nil
    }

    private static func rawNames(in folder: [UInt8]) throws(SystemError) -> [[UInt8]] {
        guard let stream = opendir(cString(folder)) else { throw SystemError() }
        defer { closedir(stream) }
        var names: [[UInt8]] = []
        let offset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while let entry = readdir(stream) {
            let name: UnsafePointer<CChar> = (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self)
            names.append(Array(UnsafeRawBufferPointer(start: name, count: strlen(name))))
        }
        return names.filter { !$0.elementsEqual(".".utf8) && !$0.elementsEqual("..".utf8) }
    }

    private static func cString(_ bytes: [UInt8]) -> [CChar] { bytes.map { CChar(truncatingIfNeeded: $0) } + [0] }
}
