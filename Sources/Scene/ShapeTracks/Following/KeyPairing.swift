import ShapeScene

/// Watches whether exact and loose keys pair off one to one. As long as they do, both lead to the same tracks.
///
/// It holds a few words for each track, which the track's own charge covers.
struct KeyPairing {
    /// By a hash of the key and of the loose keys above it.
    private var exactByLoose: [UInt64: UInt64] = [:]
    private var exactKeys: Set<UInt64> = []
    private var latestOutline: UInt64?

    /// The same for two frames with the same keys, so that the second need not be looked at.
    static func outline(of poses: [Pose]) -> UInt64 {
        var hash: UInt64 = 0
        for pose in poses {
            hash = hash.mixed(with: pose.key.exact).mixed(with: pose.key.loose)
            if !pose.children.isEmpty { hash = hash.mixed(with: outline(of: pose.children)) }
            for reference in pose.references where !reference.isFixed {
                hash = hash.mixed(with: outline(of: reference.target.children))
            }
        }
        return hash
    }

    mutating func holds(for poses: [Pose], outline: UInt64) -> Bool {
        defer { latestOutline = outline }
        return outline == latestOutline || holds(for: poses, under: 0)
    }

    private mutating func holds(for poses: [Pose], under parent: UInt64) -> Bool {
        for pose in poses {
            let key: PoseKey = pose.key
            let path: UInt64 = parent.mixed(with: key.loose)
            if let exact = exactByLoose.updateValue(key.exact, forKey: path) {
                guard exact == key.exact else { return false }
            } else if !exactKeys.insert(parent.mixed(with: key.exact)).inserted {
                return false
            }
            guard holds(for: pose.children, under: path) else { return false }
            for (index, reference) in pose.references.enumerated() where !reference.isFixed {
                guard holds(for: reference.target.children, under: path.mixed(with: UInt64(index))) else {
                    return false
                }
            }
        }
        return true
    }
}
