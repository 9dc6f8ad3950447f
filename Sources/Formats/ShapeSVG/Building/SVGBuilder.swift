import ShapeGeometry
import ShapeScene

/// Turns one scene into elements. Groups never have a transform, so every effect works in canvas units.
final class SVGBuilder {
    /// Stated on the root. SVG's own default is 4.
    static let miterLimit: Double = 10

    let scene: Scene
    let canvas: Precision
    /// For a frame of an animation: elements then keep one form as they move, even where a shorter one exists.
    let isMoving: Bool
    private let pixelSize: Size
    /// Empty for a still. Nodes that do not show count too, so that one leaving the canvas renumbers no other.
    private let identities: [SiblingIdentity]

    var meter: WorkMeter
    /// What can reach the picture from the current group: the canvas, and more under a blur or a shadow.
    var window: Rect
    var names: UniqueNames = UniqueNames()
    /// How many have been built so far, which tells whether a group holds any.
    var counts: (blends: Int, labels: Int) = (0, 0)
    /// The definitions of glyphs and of paths that many shapes share, by their decimals.
    var storedPaths: [StoredPath: [Int: Int]] = [:]
    var glyphIDs: Set<Int> = []
    private(set) var pathUses: [StoredPath: Int] = [:]
    /// The definitions of angular gradients, which are costly to work out again.
    var wheels: [ColorWheel: Int] = [:]

    private var definitions: [SVGElement] = []
    private var definitionIDs: [SVGElement: Int] = [:]
    private var idCount: Int = 0

    init(_ scene: Scene, width: Int, height: Int, isMoving: Bool = false, limits: WorkLimits) {
        self.scene = scene
        self.isMoving = isMoving
        identities = isMoving ? scene.siblingIdentities() : []
        pixelSize = Size(Double(width), Double(height))
        let scale: Double = max(pixelSize.width / scene.size.width, pixelSize.height / scene.size.height)
        canvas = Precision(pixelsPerUnit: scale > 0 && scale.isFinite ? scale : 1)
        meter = WorkMeter(limits)
        window = Rect(size: scene.size)
        for case .shape(let shape) in scene.nodes {
            if case .path(let stored) = shape.outline, stored.points.count > 8 { pathUses[stored, default: 0] += 1 }
        }
    }

    func root() throws(LimitError) -> SVGElement {
        var children: [SVGElement] = []
        if scene.background.alpha > 0 {
            var background: SVGElement = rectangle(window, canvas)
            background.add([.fill: .color(of: scene.background), .fillOpacity: .opacity(scene.background.alpha)])
            children.append(background)
        }
        try append(0..<scene.nodes.count, to: &children)
        if !definitions.isEmpty { children.insert(SVGElement(.defs, children: definitions), at: 0) }
        if let title = scene.title { children.insert(SVGElement(.title, [.content: .text(title)]), at: 0) }
        let stretch: Double = pixelSize.width * scene.size.height / (pixelSize.height * scene.size.width)
        return SVGElement(
            .svg,
            [
                .xmlns: .text("http://www.w3.org/2000/svg"),
                .width: .number(pixelSize.width, decimals: 0), .height: .number(pixelSize.height, decimals: 0),
                .viewBox: .numbers([0, 0, scene.size.width, scene.size.height], decimals: canvas.decimals + 2),
                .preserveAspectRatio: abs(stretch - 1) > 1e-6 ? .text("none") : nil,
                .role: scene.title == nil ? nil : .text(counts.labels == 0 ? "img" : "group"),
                .miterLimit: scene.strokes.isEmpty ? nil : .number(Self.miterLimit, decimals: 0),
                .style: counts.blends > 0 ? .text("isolation:isolate") : nil,
            ], children: children)
    }

    /// Adds the elements for a run of sibling nodes.
    func append(_ range: Range<Int>, to elements: inout [SVGElement]) throws(LimitError) {
        var index: Int = range.lowerBound
        while index < range.upperBound {
            var next: Int = scene.end(of: index)
            let first: Int = elements.count
            switch scene.nodes[index] {
            case .group(let group) where group.effect == .plain: next = index + 1
            case .group(let group): elements += try self.elements(for: group, at: index)
            case .image(let image): elements += try self.elements(for: image)
            case .shape(let shape):
                if next < range.upperBound, case .shape(let other) = scene.nodes[next],
                    let both = try element(filling: shape, stroking: other)
                {
                    elements.append(both)
                    next += 1
                } else if let element = try element(for: shape) {
                    elements.append(element)
                }
            }
            if isMoving {
                let sibling: SiblingIdentity = identities[index]
                for made in first..<elements.count where elements[made].place == nil {
                    elements[made].place = (Int32(clamping: sibling.identity.occurrence), Int32(clamping: sibling.rank))
                }
            }
            for element in elements[first...] { try count(element) }
            index = next
        }
    }

    /// Puts an element among the definitions, unless its like is there, and returns its id.
    func define(_ element: SVGElement, for origin: SourceMark) throws(LimitError) -> Int {
        if let id = definitionIDs[element] { return id }
        var named: SVGElement = element
        let id: Int = newID()
        named.attributes.insert(SVGAttribute(name: .id, value: .id(id)), at: 0)
        named.origin = origin
        meter.bytes += element.children.reduce(element.footprint) { $0 + $1.footprint }
        try count(named)
        definitions.append(named)
        definitionIDs[element] = id
        return id
    }

    func newID() -> Int {
        idCount += 1
        return idCount - 1
    }

    private func count(_ element: SVGElement) throws(LimitError) {
        let footprint: Int = element.footprint
        try meter.spend(footprint / Cost.builtBytesPerStep, at: element.origin)
        try meter.charge(bytes: footprint, at: element.origin)
    }

    func rectangle(_ rect: Rect, _ precision: Precision, tag: SVGElement.Tag = .rect) -> SVGElement {
        // Only a `rect` has 0 for the default of its corner.
        SVGElement(
            tag,
            [
                .x: tag == .rect ? precision.offset(rect.minX) : precision.number(rect.minX),
                .y: tag == .rect ? precision.offset(rect.minY) : precision.number(rect.minY),
                .width: precision.number(rect.width), .height: precision.number(rect.height),
            ])
    }

    /// What shows of some bounds, with a margin for antialiasing and out to whole pixels. Nil if nothing does.
    func region(_ bounds: Rect) -> Rect? {
        let shown: Rect = bounds.intersection(window)
        guard !shown.isNull else { return nil }
        let scale: Double = canvas.pixelsPerUnit
        return Rect(
            minX: (shown.minX * scale - 1).rounded(.down) / scale,
            minY: (shown.minY * scale - 1).rounded(.down) / scale,
            maxX: (shown.maxX * scale + 1).rounded(.up) / scale, maxY: (shown.maxY * scale + 1).rounded(.up) / scale)
    }
}
