import CClipperShim
import ShapeGeometry
import ShapeScene

package enum BooleanOperation: Sendable, BitwiseCopyable {
    case union, intersection, subtracting, symmetricDifference
}

package struct FilledPath {
    package var path: Path
    package var rule: FillRule

    package init(_ path: Path, rule: FillRule) {
        self.path = path
        self.rule = rule
    }
}

/// An area, and the operations that follow on it. A list of shapes stands for all that any of them covers.
///
/// The outlines are flattened and welded once, combined by Clipper, and then given their own curves back.
package struct Combination {
    /// 3°, at which a chord strays from its circle about as far as the usual cubic does.
    private static var turn: Double { .pi / 60 }

    private var steps: [(operation: BooleanOperation, shapes: [FilledPath])]

    package init(_ shapes: [FilledPath]) { steps = [(.union, shapes)] }

    package mutating func apply(_ operation: BooleanOperation, _ shapes: [FilledPath]) {
        if operation == steps[steps.count - 1].operation, operation == .union || operation == .subtracting {
            steps[steps.count - 1].shapes += shapes
        } else {
            steps.append((operation, shapes))
        }
    }

    /// Its outer outlines run clockwise and its holes the other way, so both fill rules give the same.
    package func outline(_ budget: inout Budget) throws(LimitError) -> Path {
        try budget.spend(Cost.operation)
        let shapes: [FilledPath] = steps.flatMap(\.shapes)
        guard let lattice = Lattice(covering: shapes.reduce(Rect.null) { $0.union($1.path.controlBounds) }) else {
            return Path()
        }
        var list: EdgeList = EdgeList(turn: Combination.turn)
        for (index, shape) in shapes.enumerated() {
            try list.add(shape.path.applying(lattice.toLattice), shape: index, &budget)
        }
        let grid: EdgeGrid = try EdgeGrid(list.edges, reach: \.reach, &budget)
        try grid.payForCrossings(&budget)
        var areas: [Polygons] = Array(repeating: Polygons(), count: shapes.count)
        for (ring, points) in zip(list.rings, try grid.welded(list.rings, &budget)) {
            areas[Int(list.edges[ring.lowerBound].shape)].add(points)
        }
        for index in areas.indices { areas[index] = try areas[index].normalized(by: shapes[index].rule, &budget) }

        var result: Polygons?
        var rest: ArraySlice<Polygons> = areas[...]
        for step in steps {
            let area: Polygons = try Polygons.union(
                of: rest.prefix(step.shapes.count).filter { !$0.ends.isEmpty }[...], &budget)
            rest = rest.dropFirst(step.shapes.count)
            if let earlier = result {
                result = try earlier.combined(step.operation.forClipper, with: area, &budget)
            } else {
                result = area
            }
        }
        return try CurveRestorer(grid: grid, curves: list.curves).path(of: result ?? Polygons(), &budget).applying(
            lattice.fromLattice)
    }
}

extension BooleanOperation {
    fileprivate var forClipper: ClipperOperation {
        switch self {
        case .union: .union
        case .intersection: .intersection
        case .subtracting: .difference
        case .symmetricDifference: .xor
        }
    }
}
