/// What work on a scene costs, in steps. A script that passes its limit depends on these, so they do not change.
enum Cost {
    /// To look at one group, or at one shape, for a hit.
    static var hitGroup: Int { 1 }
    static var hitShape: Int { 1 }
    /// Points of an outline whose bounds are taken for a hit.
    static var hitPointsPerStep: Int { 8 }
    /// Points of ink that are placed and clipped.
    static var inkPointsPerStep: Int { 4 }
    /// Stops of a gradient that are searched for one that shows.
    static var stopsPerStep: Int { 16 }

    /// To take the bounds of one node, besides its points.
    static var boundedNode: Int { 2 }
    /// To flatten one shape, besides its points.
    static var flattening: Int { 2 }
    /// Points of an outline whose bounds are taken before it is flattened.
    static var boundedPointsPerStep: Int { 16 }
    /// Points that flattening makes.
    static var flattenedPointsPerStep: Int { 2 }
    /// To measure one point of an outline that is trimmed.
    static var trimmedPoint: Int { 8 }
}
