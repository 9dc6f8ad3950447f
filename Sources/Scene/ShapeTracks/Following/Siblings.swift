import ShapeScene

/// The children that a track has in any frame. Tracks never change their order, since files cannot say that, so a
/// thing that changes its place among the others takes another track there.
struct Siblings {
    private var all: [Track] = []
    private var showing: [Track] = []
    /// Empty until the list first changes.
    private var index: TrackIndex = TrackIndex()

    var backToFront: [Track] {
        all.indices.sorted { (all[$0].depth, $0) < (all[$1].depth, $1) }.map { all[$0] }
    }

    /// With tracks of its own.
    func copied() -> Siblings {
        var copy: Siblings = Siblings()
        copy.all = all.map { Track(copying: $0) }
        copy.showing = copy.backToFront.filter(\.isShowing)
        return copy
    }

    /// `isFirst` is for the first frame of the parent.
    mutating func show(_ poses: [Pose], isFirst: Bool, _ state: inout TrackingState) throws(LimitError) {
        let matching: PoseKey.Matching = state.matching
        if showing.elementsEqual(poses, by: { $0.key[matching] == $1.key[matching] }) {
            for (track, pose) in zip(showing, poses) { try track.show(pose, &state) }
            return
        }
        if index.isEmpty { for track in all { index.insert(track, for: track.key[matching]) } }
        let matches: [Track?] = index.match(poses.map { $0.key[matching] })
        var next: [Track] = []
        var leaving: Set<Int> = Set(showing.map(\.number))
        for (pose, match) in zip(poses, matches) {
            if let track = match {
                next.append(track)
                if leaving.remove(track.number) == nil { track.switches.append(state.frame) }
                try track.show(pose, &state)
            } else {
                let track: Track = try Track(pose, isLate: !isFirst, &state)
                next.append(track)
                all.append(track)
                if !isFirst { index.insert(track, for: pose.key[matching]) }
            }
        }
        for track in showing where leaving.contains(track.number) {
            track.switches.append(state.frame)
            try state.meter.charge(bytes: Cost.switchBytes, at: track.origin)
        }
        showing = next
        if !isFirst { state.hasMotion = true }
        placeNew(among: matches)
    }

    /// Spreads each run of new tracks evenly between the old ones around it.
    private func placeNew(among matches: [Track?]) {
        var start: Int = 0
        var isCrowded: Bool = false
        for end in 0...matches.count where end == matches.count || matches[end] != nil {
            let steps: Double = Double(end - start + 1)
            let front: Double? = end < matches.count ? showing[end].depth : nil
            let back: Double = start > 0 ? showing[start - 1].depth : (front ?? steps) - steps
            let gap: Double = front.map { ($0 - back) / steps } ?? 1
            for index in start..<end { showing[index].depth = back + gap * Double(index - start + 1) }
            isCrowded = isCrowded || end > start && gap < 0.01
            start = end + 1
        }
        if isCrowded { for (index, track) in backToFront.enumerated() { track.depth = Double(index) * 16 } }
    }
}
