import ShapeGeometry
import ShapeScene
import ShapeSystem

/// Places graphics into a scene, in one pass from the top down. A worker keeps one, so that its buffers are reused.
package struct Layout: ~Copyable {
    enum Mode {
        case drawing
        /// Only shapes, with no groups: for clips, morphs and guides.
        case silhouette
        /// Nothing is drawn, and each `.matched` is noted.
        case survey
    }

    /// What a graphic inherits from those around it.
    struct Context {
        /// From the graphic's box to the canvas.
        var transform: Transform = .identity
        /// The paints and trims from these indexes on reach it, innermost last.
        var firstPaint: Int = 0
        var firstTrim: Int = 0
        /// The paints were put on a container, so a shape's own paint replaces them.
        var paintsAreInherited: Bool = false
        /// Within artwork, whether the file's own colours give way to the paints from outside.
        var replacesColors: Bool = false
        /// An index into `arrows`, or -1.
        var arrow: Int32 = -1
        /// In canvas units.
        var inset: Double = 0
    }

    package var scene: Scene = Scene()
    var meter: WorkMeter = WorkMeter(WorkLimits())
    /// Set while `place` runs.
    var runner: (any BlockRunner)?
    var mode: Mode = .drawing
    /// Whether silhouettes tell shapes with no paint from those that are painted black.
    var marksBare: Bool = false
    /// Whether silhouettes are wanted for their edges, and not just for the area that they cover.
    var wantsEdges: Bool = false
    /// Whether outlines are only measured, so that glyphs need not be united.
    package var wantsOnlyBounds: Bool = false
    var paints: [PaintUse] = []
    var trims: [Trim] = []
    var matching: Matching = Matching()
    var scratch: Path = Path()
    var lastFigure: (figure: Figure, size: Size, path: StoredPath)?
    var guides: Guides = Guides()
    /// How many of the script's blocks have run.
    var blocksRun: Int = 0
    /// Of glyphs and of artwork.
    var sharedPaths: [ObjectIdentifier: StoredPath] = [:]
    /// A clip that layout makes for artwork must outlive its key in `sharedPaths`.
    var keptOutlines: [SharedPath] = []
    /// With their sizes in canvas units.
    var arrows: [Arrow] = []
    var paintFrames: [PaintFrame] = []
    var blocks: BlockResults = BlockResults()
    /// Set while text is placed on a path.
    var bend: Bend?
    /// Whether the scene has a `backdrop` group, which waits for its copies until all is placed.
    var hasGlass: Bool = false
    var glyphUnions: GlyphUnions = GlyphUnions()
    /// Whether the scene gets its `letters`.
    package var notesLetters: Bool = false
    package var isTraced: Bool = false
    package private(set) var trace: PlacingTrace = PlacingTrace()

    package init() {}

    /// The memory that the scene holds.
    package var sceneBytes: Int { meter.bytes }
    package var stepsSpent: Int { meter.stepsSpent + glyphUnions.stepsSpent }

    /// Refills `scene`, whose size is set already. Each graphic is offered the canvas, and centred on it.
    package mutating func place(_ graphics: some Sequence<Graphic>, limits: WorkLimits, runner: any BlockRunner)
        throws
    {
        begin(limits: limits, runner: runner)
        defer { self.runner = nil }
        let canvas: Size = scene.size
        for graphic in graphics { try place(graphic, offering: canvas, in: canvas, Context()) }
        if hasGlass { try fillBackdrops() }
    }

    /// All the outlines of a graphic on the canvas, and whether a block of the script had a say in them.
    package mutating func outline(of graphic: Graphic, limits: WorkLimits, runner: any BlockRunner) throws -> (
        path: Path, ranBlocks: Bool
    ) {
        begin(limits: limits, runner: runner)
        defer { self.runner = nil }
        return (try outline(of: graphic, offering: scene.size, in: scene.size).path, blocksRun > 0)
    }

    private mutating func begin(limits: WorkLimits, runner: any BlockRunner) {
        scene.removeAll()
        trace.removeAll()
        meter = WorkMeter(limits)
        mode = .drawing
        marksBare = false
        wantsEdges = false
        bend = nil
        hasGlass = false
        glyphUnions.beginFrame()
        matching = Matching()
        lastFigure = nil
        guides = Guides()
        blocks = BlockResults()
        blocksRun = 0
        self.runner = runner
        paints.removeAll(keepingCapacity: true)
        trims.removeAll(keepingCapacity: true)
        arrows.removeAll(keepingCapacity: true)
        paintFrames.removeAll(keepingCapacity: true)
        keptOutlines.removeAll(keepingCapacity: true)
        sharedPaths.removeAll(keepingCapacity: true)
    }

    /// Aligns a graphic in a box that starts at the context's origin.
    @inline(__always) mutating func place(
        _ graphic: Graphic, offering offer: Size, in box: Size, alignment: Point = .center, _ context: borrowing Context
    ) throws {
        let size: Size = graphic.sizing.size(for: offer)
        try place(graphic, offering: offer, at: box.point(at: alignment) - size.point(at: alignment), context)
    }

    @inline(__always) mutating func place(
        _ graphic: Graphic, offering offer: Size, at topLeft: Point, _ context: borrowing Context
    ) throws {
        var moved: Context = copy context
        moved.transform = context.transform.translated(by: topLeft)
        try place(graphic, offering: offer, moved)
    }

    /// The graphic's top left is at the context's origin.
    mutating func place(_ graphic: Graphic, offering offer: Size, _ context: borrowing Context) throws {
        if mode == .survey, !graphic.record.value.parts.hasMatch { return }
        let outer: Int = trace.current
        let origin: SourceMark = isTraced ? trace.enter(graphic.origin, transform: context.transform) : graphic.origin
        defer { trace.current = outer }
        try meter.spend(Cost.graphic, at: origin)
        let size: Size = graphic.sizing.size(for: offer)
        switch graphic.kind {
        case .modified(let content, let modifier):
            try place(content, modifier, offering: offer, size: size, origin: origin, context)
        case .figure(let figure): try draw(figure, in: size, origin: origin, context)
        case .text(let use): try draw(use.value, origin: origin, context)
        case .pieces(let use, let unit, let block):
            try placePieces(unit, of: use.value, by: block, origin: origin, context.insideContainer)
        case .image(let bitmap, let fit, let crop):
            try draw(bitmap.object, fit: fit, crop: crop?.value, in: size, origin: origin, context)
        case .artwork(let use): try draw(use.value, in: size, origin: origin, context)
        case .parts(let use, let block): try placeParts(of: use.value, by: block, in: size, origin: origin, context)
        case .reader(let block): try placeReader(block, in: size, origin: origin, context.insideContainer)
        case .pixels(let field): try draw(field.value, in: size, origin: origin, context)
        case .boolean: try drawBoolean(graphic, offering: offer, size: size, origin: origin, context)
        case .strokeOutline(let content, let stroke):
            try drawOutline(of: content, stroke.value, offering: offer, size: size, origin: origin, context)
        case .spacer: break
        case .morph(let from, let to, let progress):
            try drawMorph(from, to, progress, offering: offer, size: size, origin: origin, context)
        case .transition(let from, let to, let progress):
            try placeTransition(
                from, to, progress, offering: offer, size: size, origin: origin, context.insideContainer)
        case .layers(let children, let alignment):
            let inner: Context = context.insideContainer
            for child in children { try place(child, offering: offer, in: size, alignment: alignment, inner) }
        case .table(let table): try place(table.value, in: size, origin: origin, context.insideContainer)
        case .ring(let children, let ring): try place(children, around: ring.value, in: size, context.insideContainer)
        }
    }

    /// Counts twice what is stored, since a growing array is copied.
    mutating func charge(bytes: Int, at origin: SourceMark) throws {
        try meter.requireRoom(for: 2 * bytes, at: origin)
        meter.bytes += 2 * bytes
    }

    mutating func append(_ node: SceneNode, at origin: SourceMark) throws {
        try charge(bytes: Cost.nodeBytes, at: origin)
        scene.nodes.append(node)
    }

    /// A context for a background, an overlay, a clip or a mask, which paints and trims do not reach.
    func unpainted(_ context: borrowing Context) -> Context {
        Context(transform: context.transform, firstPaint: paints.count, firstTrim: trims.count)
    }
}

extension Layout.Context {
    var insideContainer: Layout.Context {
        var inner: Layout.Context = self
        inner.paintsAreInherited = true
        return inner
    }

    /// How much lengths grow on their way to the canvas, on average.
    var scale: Double { abs(transform.determinant).squareRoot() }
}
