internal import CRasterKernels

extension Planner {
    /// The quickest method that follows the fill rule for these edges.
    mutating func coverage(for summary: EdgeList.Summary, in box: PixelBox, isText: Bool) -> Coverage {
        guard !summary.isTangled else { return .sampled }
        guard summary.mayOverlap else { return .area }
        let work: Int = summary.edgeCount + summary.extent.length >> 8
        let isThicket: Bool = !isText && work > max(Cost.resolvedPerThicket, box.area / 8)
        guard !isThicket, work <= resolvableWork, summary.edgeCount <= Cost.resolvedEdges else { return .sampled }
        resolvableWork -= work
        return .resolved
    }
}
