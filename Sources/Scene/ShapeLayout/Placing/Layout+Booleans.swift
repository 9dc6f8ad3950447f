import ShapeBooleans
import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
    /// A chain of booleans is worked out as one, so that its length costs no stack and no precision.
    @inline(never) mutating func drawBoolean(
        _ graphic: Graphic, offering offer: Size, size: Size, origin: SourceMark, _ context: Context
    )
        throws
    {
        var steps: [(operation: BooleanOperation, graphic: Graphic)] = []
        var left: Graphic = graphic
        while case .boolean(let operation, let first, let second) = left.kind {
            steps.append((operation, second))
            left = first
        }
        // A shape with no paint of its own has the inside that the fill around the result would give it.
        let rule: FillRule = fillRule(in: context)
        let start: [Silhouette] = try silhouettes(of: left, offering: offer, in: size, paintsBare: false)
        var lines: Path = Path()
        var combination: Combination = Combination(
            start.map { (shape: Silhouette) in
                if let own = shape.fillRule { return FilledPath(shape.path, rule: own) }
                let (closed, open): (Path, Path) = shape.path.closedAndOpen
                lines.append(open)
                return FilledPath(closed, rule: rule)
            })
        let hasLines: Bool = lines.verbs.contains { $0 != .move }
        for (operation, right) in steps.reversed() {
            let shapes: [FilledPath] = try silhouettes(of: right, offering: offer, in: size, paintsBare: false)
                .map { FilledPath($0.path, rule: $0.fillRule ?? rule) }
            try meter.charge(
                bytes: shapes.reduce(0) { $0 + $1.path.points.count * MemoryLayout<Point>.stride }, at: origin)
            combination.apply(operation, shapes)
            lines = try paying(at: origin) { try lines.cut(by: shapes, keepingInside: operation == .intersection, &$0) }
        }
        var path: Path = try paying(at: origin) { try combination.outline(&$0) }
        path.append(lines)
        try draw(path, isLine: hasLines, like: start.first?.looks ?? [], size: size, origin: origin, context)
    }

    /// With no paint from outside, it is filled with that of the content's stroke, or else of its fill.
    @inline(never) mutating func drawOutline(
        of content: Graphic, _ stroke: StrokeRecipe, offering offer: Size, size: Size, origin: SourceMark,
        _ context: Context
    ) throws {
        let parts: [Silhouette] = try silhouettes(of: content, offering: offer, in: size, paintsBare: false)
        var whole: Path = Path()
        for part in parts { whole.append(part.path) }
        let dashes: DashPattern? =
            stroke.dashes.reduce(0, +) > 0
            ? DashPattern(lengths: Array(stroke.dashes)[...], phase: stroke.dashPhase) : nil
        let path: Path = try paying(at: origin) { try whole.outlined(by: stroke.pen, dashes: dashes, &$0) }
        var looks: [ShapeNode] = Array(parts.first?.looks.suffix(1) ?? [])
        for index in looks.indices { looks[index].style = .fill(.nonZero) }
        try draw(path, isLine: false, like: looks, size: size, origin: origin, context)
    }

    mutating func paying<Output>(at origin: SourceMark, _ body: (inout Budget) throws -> Output) throws -> Output {
        var budget: Budget = Budget(meter, at: origin)
        defer { meter = budget.meter }
        return try body(&budget)
    }

    private mutating func draw(
        _ path: Path, isLine: Bool, like looks: [ShapeNode], size: Size, origin: SourceMark, _ context: Context
    ) throws {
        guard !path.isEmpty else { return }
        var shape: PlacedShape = PlacedShape(
            outline: .path(try store(path, origin: origin)), transform: context.transform, box: Rect(size: size),
            origin: origin, isLine: isLine)
        if context.inset != 0 { try shrink(&shape, by: context.inset / context.scale, rule: .nonZero) }
        guard !looks.isEmpty, context.firstPaint == paints.count || context.paintsAreInherited else {
            return try paint(shape, context)
        }
        try paint(shape, like: looks, context)
    }
}

extension Silhouette {
    /// Nil unless it has a fill.
    fileprivate var fillRule: FillRule? {
        looks.lazy.compactMap { if case .fill(let rule) = $0.style { rule } else { nil } }.first
    }
}
