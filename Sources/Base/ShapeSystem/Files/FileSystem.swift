import Libc

package struct FileStatus: Equatable, Sendable {
    package enum Kind: Sendable {
        case file, folder, link, other
    }

    package let kind: Kind
    let permissions: mode_t
    /// The same for every path to one file.
    package let identity: [UInt64]
    package let size: Int
    private let version: [Int]

    /// Nil if there is nothing at the path.
    package init?(_ path: String, followsLinks: Bool = true) {
        var status: stat = stat()
        guard !path.utf8.contains(0), (followsLinks ? stat(path, &status) : lstat(path, &status)) == 0 else {
            return nil
        }
        kind = [S_IFREG: .file, S_IFDIR: .folder, S_IFLNK: .link][status.st_mode & S_IFMT] ?? .other
        permissions = status.st_mode & 0o777
        identity = [UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino)]
        #if canImport(Darwin)
            let changed: timespec = status.st_ctimespec
        #else
            let changed: timespec = status.st_ctim
        #endif
        size = Int(status.st_size)
        version = [changed.tv_sec, changed.tv_nsec]
    }
}

package enum FileSystem {
    package static func read(_ path: String, limit: Int) throws(SystemError) -> [UInt8] {
        let file: FileDescriptor = try FileDescriptor(path: path, flags: O_RDONLY)
        defer { try? file.close() }
        return try file.readAll(limit: limit)
    }

    /// Writes beside the target and renames into place. See `OutputFile`.
    package static func write(_ bytes: [UInt8], to path: String) throws(SystemError) {
        let file: OutputFile = try OutputFile(path: path)
        try file.descriptor.write(bytes)
        try file.commit()
    }

    /// Absolute, with no links and no `..`.
    package static func realPath(_ path: String) throws(SystemError) -> String {
        guard !path.utf8.contains(0) else { throw SystemError(code: ENOENT) }
        guard let resolved = realpath(path, nil) else { throw SystemError() }
        defer { free(resolved) }
        guard let text = String(validatingCString: resolved) else { throw SystemError("the path is not valid UTF-8") }
        return text
    }

    /// The real path that a file has, or will have once it and its folders are made.
    package static func futurePath(_ path: String) -> String {
        var (known, missing): (String, [String]) = (path, [])
        while known.utf8.count < PATH_MAX {
            if let real = try? realPath(known) { return missing.reversed().reduce(real, FilePath.join) }
            guard FilePath.folder(of: known) != known else { break }
            missing.append(FilePath.name(of: known))
            known = FilePath.folder(of: known)
        }
        return path
    }

    package static func makeFolders(_ path: String) throws(SystemError) {
        guard FileStatus(path) == nil else { return }
        var partial: String = FilePath.isAbsolute(path) ? "/" : "."
        for component in FilePath.components(of: path) {
            partial = FilePath.join(partial, component)
            guard FileStatus(partial) != nil || mkdir(partial, 0o777) == 0 || errno == EEXIST else {
                throw SystemError()
            }
        }
    }

    package static func remove(_ path: String) throws(SystemError) {
        guard unlink(path) == 0 else { throw SystemError() }
    }

    /// Where a chain of symbolic links ends, whether or not anything is there yet.
    static func followLinks(from path: String) throws(SystemError) -> String {
        var current: String = path
        var buffer: [CChar] = Array(repeating: 0, count: 4096)
        for _ in 0..<40 {
            let count: Int = readlink(current, &buffer, buffer.count)
            guard count >= 0 else { return current }
            let target: String = String(decoding: buffer[..<count].map { UInt8(bitPattern: $0) }, as: UTF8.self)
            current = FilePath.join(FilePath.folder(of: current), target)
        }
        throw SystemError(code: ELOOP)
    }
}
