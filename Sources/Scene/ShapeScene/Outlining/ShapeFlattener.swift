import ShapeGeometry

/// What a shape's fill or stroke covers, in the outline's coordinates.
package struct Ink {
    /// In `ShapeFlattener.polygons`, until the flattener is next asked.
    package var polygons: Range<Int>
    package var pointCount: Int
    package var bounds: Rect
    /// Whether the polygons overlap one another along much of their edges.
    package var isTangled: Bool
    /// The winding number of all of its inside, if it is known to have just one.
    package var winding: Int?
}

/// Flattens, trims, dashes and strokes shapes. Those that differ only in place, angle and paint are worked out once.
package struct ShapeFlattener: ~Copyable {
    /// All that the ink depends on.
    private struct Recipe: Equatable {
        var outline: Outline
        var trim: Trim?
        var stroke: Stroke?
        var tolerance: Double

        /// Whether it is a convex fill or a plain ring, which runs clockwise and cannot overlap itself.
        var isPlainlySimple: Bool {
            guard trim == nil else { return false }
            switch outline {
            case .ellipse(let size):
                return stroke.map { $0.dashes.isEmpty && $0.pen.width < size.width && size.width == size.height }
                    ?? true
            case .rectangle: return stroke == nil
            case .path, .glyphs: return false
            }
        }
    }

    private struct Memo {
        var recipe: Recipe
        var ink: Ink
        var generation: Int
    }

    private static let memoCount: Int = 509
    /// Past so many points the memos are dropped, so that they stay in cache.
    private static let keptPoints: Int = 1 << 14
    /// The most memory that one point takes on its way through the buffers.
    private static let bytesPerPoint: Int = 64

    package private(set) var polygons: PolygonList = PolygonList()
    private var memos: [Memo?] = Array(repeating: nil, count: ShapeFlattener.memoCount)
    private var generation: Int = 0
    /// The glyphs of a text all have one scale, and finding it takes square roots.
    private var latestScale: (axes: SIMD4<Double>, coarse: Double) = (SIMD4(repeating: .nan), 1)
    private var stroker: Stroker = Stroker()
    private var sweep: WindingSweep = WindingSweep()
    private var measure: PathMeasure = PathMeasure()
    private var path: Path = Path()

    package init() {}

    /// Drops what is remembered, as is needed before another scene.
    package mutating func forget() {
        polygons.removeAll()
        generation += 1
    }

    /// The ink is right within `window`. That and `tolerance` are measured after the shape's transform.
    package mutating func ink(
        of shape: ShapeNode, in scene: borrowing Scene, window: Rect, tolerance: Double, _ meter: inout WorkMeter
    ) throws(LimitError) -> Ink {
        let axes: SIMD4<Double> = SIMD4(shape.transform.a, shape.transform.b, shape.transform.c, shape.transform.d)
        if axes != latestScale.axes { latestScale = (axes, ShapeFlattener.coarseScale(of: shape.transform)) }
        let recipe: Recipe = Recipe(
            outline: shape.outline, trim: shape.trim, stroke: scene.stroke(of: shape),
            tolerance: tolerance / latestScale.coarse)
        let slot: Int = ShapeFlattener.slot(for: recipe)
        if let memo = memos[slot], memo.generation == generation, memo.recipe == recipe { return memo.ink }

        if polygons.points.count > ShapeFlattener.keptPoints { forget() }
        let pointCount: Int = scene.pointCount(of: shape.outline)
        try meter.spend(pointCount / Cost.boundedPointsPerStep, at: shape.origin)
        guard !scene.bounds(of: shape).intersection(window).isNull else {
            return Ink(polygons: 0..<0, pointCount: 0, bounds: .null, isTangled: false)
        }
        try meter.spend(shape.trim == nil ? 0 : pointCount * Cost.trimmedPoint, at: shape.origin)
        try meter.requireRoom(for: pointCount * ShapeFlattener.bytesPerPoint, at: shape.origin)
        let affordable: Int = (min(meter.stepsLeft, 1 << 28) + 1) * Cost.flattenedPointsPerStep
        let allowance: Int = min(affordable, meter.bytesLeft / ShapeFlattener.bytesPerPoint)
        let view: Rect = shape.transform.inverse?.apply(window) ?? .everywhere
        var flattening: Flattening = Flattening(
            tolerance: recipe.tolerance, view: view.isNull ? .everywhere : view, allowance: allowance)
        let ink: Ink = make(recipe, in: scene, &flattening)
        let made: Int = allowance - flattening.allowance
        try meter.spend(Cost.flattening + made / Cost.flattenedPointsPerStep, at: shape.origin)
        guard flattening.allowance >= 0 else { throw LimitError(.memory, at: shape.origin) }
        if !flattening.dependsOnView { memos[slot] = Memo(recipe: recipe, ink: ink, generation: generation) }
        return ink
    }

    private mutating func make(_ recipe: Recipe, in scene: borrowing Scene, _ flattening: inout Flattening) -> Ink {
        let firstPolygon: Int = polygons.ends.count
        let firstPoint: Int = polygons.points.count
        let isTangled: Bool = addPolygons(recipe, in: scene, &flattening)
        var bounds: Rect = .null
        for index in firstPoint..<polygons.points.count { bounds = bounds.including(polygons.points[index]) }
        let made: Range<Int> = firstPolygon..<polygons.ends.count
        var winding: Int? = recipe.isPlainlySimple ? 1 : nil
        if winding == nil && !isTangled { winding = sweep.soleWinding(of: made, in: polygons) }
        return Ink(
            polygons: made, pointCount: polygons.points.count - firstPoint, bounds: bounds, isTangled: isTangled,
            winding: winding)
    }

    /// Gives whether they are tangled.
    private mutating func addPolygons(_ recipe: Recipe, in scene: borrowing Scene, _ flattening: inout Flattening)
        -> Bool
    {
        if case .ellipse(let size) = recipe.outline, recipe.trim == nil, recipe.stroke?.dashes.isEmpty != false,
            polygons.addEllipse(radii: size.center, strokeWidth: recipe.stroke?.pen.width, &flattening)
        {
            return false
        }
        path.removeAll()
        scene.append(recipe.outline, to: &path)
        if let trim = recipe.trim {
            measure.measure(path)
            path.removeAll()
            measure.append(trim, to: &path)
        }
        guard let stroke = recipe.stroke else {
            polygons.addFill(of: path, &flattening)
            return false
        }
        let dashes: DashPattern? =
            stroke.dashes.isEmpty ? nil : DashPattern(lengths: scene.dashes[stroke.dashes], phase: stroke.dashPhase)
        stroker.addStroke(of: path, pen: stroke.pen, dashes: dashes, to: &polygons, &flattening)
        return stroker.isTangled
    }

    /// The transform's scale, rounded up to one of four steps an octave, so that turning a shape does not change it.
    private static func coarseScale(of transform: Transform) -> Double {
        let scale: Double = transform.largestScale * 0.999_999
        let safe: Double = scale > 1e-150 && scale < 1e150 ? scale : roughScale(of: transform)
        return Double(bitPattern: (safe.bitPattern >> 50 + 1) << 50)
    }

    private static func roughScale(of transform: Transform) -> Double {
        let sum: Double = abs(transform.a) + abs(transform.b) + abs(transform.c) + abs(transform.d)
        return sum > 1e-300 ? min(sum, 1e300) : 1e-300
    }

    private static func slot(for recipe: Recipe) -> Int {
        let key: Int =
            switch recipe.outline {
            case .ellipse(let size): Int(size.width.bitPattern >> 44)
            case .rectangle(let size, _): Int((size.width + size.height).bitPattern >> 44)
            case .path(let stored): Int(stored.verbs.lowerBound)
            case .glyphs(let range): range.lowerBound
            }
        return (key + (recipe.stroke == nil ? 0 : memoCount / 2)) % memoCount
    }
}
