/// Paths as text. They are split on bytes, since a `/` followed by an accent is one `Character`.
package enum FilePath {
    package static func components(of path: String) -> [String] {
        path.utf8.split(separator: 47).map { String(decoding: $0, as: UTF8.self) }
    }

    package static func isAbsolute(_ path: String) -> Bool { path.utf8.first == 47 }

    package static func name(of path: String) -> String { components(of: path).last ?? path }

    package static func folder(of path: String) -> String {
        let parent: String = components(of: path).dropLast().joined(separator: "/")
        return isAbsolute(path) ? "/" + parent : parent.isEmpty ? "." : parent
    }

    /// The name without its extension.
    package static func stem(of path: String) -> String {
        let name: String = name(of: path)
        guard let dot = name.utf8.lastIndex(of: 46), dot != name.startIndex else { return name }
        return String(decoding: name.utf8[..<dot], as: UTF8.self)
    }

    /// In lower case, without the dot.
    package static func `extension`(of path: String) -> String {
        String(decoding: name(of: path).utf8.dropFirst(stem(of: path).utf8.count + 1), as: UTF8.self).lowercased()
    }

    package static func join(_ folder: String, _ path: String) -> String {
        isAbsolute(path) || folder == "." ? path : folder.utf8.last == 47 ? folder + path : folder + "/" + path
    }

    /// Both must be real paths.
    package static func isInside(_ path: String, folder: String) -> Bool {
        path.utf8.split(separator: 47).starts(with: folder.utf8.split(separator: 47)) { $0.elementsEqual($1) }
    }
}
