import ShapeGeometry
import ShapeScene
import ShapeSystem

/// The guides that one layout has measured, so that many graphics can follow one for the price of one.
struct Guides {
    struct Key: Hashable {
        var record: UnsafeRawPointer
        var width: Double
        var height: Double
    }

    /// Past so many points the measures are dropped, so that they need no share of the memory limit.
    static var mostPoints: Int { 1 << 18 }

    var measures: [Key: PathMeasure] = [:]
    var points: Int = 0
    /// For a guide that the script makes anew for each follower.
    var last: (guide: Graphic, size: Size, route: Path, measure: PathMeasure)?
}

extension Layout {
    mutating func measure(of guide: Graphic, in size: Size) throws -> PathMeasure {
        let key: Guides.Key = Guides.Key(record: guide.record.address, width: size.width, height: size.height)
        if let known = guides.measures[key] { return known }
        if let last = guides.last, last.size == size, last.guide.sizing.size(for: size) == guide.sizing.size(for: size),
            case .figure(let old) = last.guide.kind, case .figure(let new) = guide.kind, new.isSame(as: old)
        {
            try meter.spend(new.pointCount / Cost.pointsPerStep, at: guide.origin)
            return last.measure
        }
        let blocksBefore: Int = blocksRun
        let route: Path = try outline(of: guide, offering: size, in: size).path
        if let last = guides.last, last.route.points == route.points, last.route.verbs == route.verbs {
            remember(last.measure, of: guide, as: key, points: 0, blocksBefore: blocksBefore)
            return last.measure
        }
        try meter.spend(Cost.measuredPoint * route.points.count, at: guide.origin)
        let measure: PathMeasure = PathMeasure(route)
        guides.last = (guide, size, route, measure)
        remember(measure, of: guide, as: key, points: route.points.count, blocksBefore: blocksBefore)
        return measure
    }

    private mutating func remember(
        _ measure: PathMeasure, of guide: Graphic, as key: Guides.Key, points: Int, blocksBefore: Int
    ) {
        // A block may draw something else next time, and a match depends on the transition around it.
        guard blocksRun == blocksBefore, !guide.record.value.parts.hasMatch else { return }
        if guides.points > Guides.mostPoints {
            guides.measures.removeAll()
            guides.points = 0
        }
        guides.measures[key] = measure
        guides.points += points + 1
    }
}
