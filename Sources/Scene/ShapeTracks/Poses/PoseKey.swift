import ShapeScene

/// Says which poses can be one track. Both hashes cover the pose's form.
package struct PoseKey: Hashable, Sendable {
    /// The same for one thing in every frame.
    package internal(set) var exact: UInt64 = 0
    /// Ignores the callers, so that what one call of a function drew can hand its track to what another draws.
    package internal(set) var loose: UInt64 = 0
}

extension PoseKey {
    enum Matching {
        case exact, loose
    }

    subscript(matching: Matching) -> UInt64 { matching == .exact ? exact : loose }

    init(form: UInt64, identity sibling: SiblingIdentity?) {
        guard let sibling else {
            self.init(exact: form, loose: form)
            return
        }
        let mark: SourceMark = sibling.identity.mark
        let site: UInt64 = form.mixed(with: mark.bits)
        self.init(
            exact: site.mixed(with: mark.callers).mixed(with: UInt64(truncatingIfNeeded: sibling.identity.occurrence)),
            loose: site.mixed(with: 0).mixed(with: UInt64(truncatingIfNeeded: sibling.rank)))
    }
}
