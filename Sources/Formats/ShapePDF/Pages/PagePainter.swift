import ShapeBaking
import ShapeGeometry
import ShapeScene

/// Turns one scene into operators. Groups never have a transform, so every effect works in canvas units.
struct PagePainter {
    let scene: Scene
    let document: PDFDocument
    let pointsPerUnit: Double
    var meter: WorkMeter

    /// A page may be printed finely or enlarged, so it is made as if for 300 pixels an inch.
    var pixelsPerUnit: Double { pointsPerUnit * 300 / 72 }
    var canvas: Rect { Rect(size: scene.size) }

    mutating func draw(_ range: Range<Int>, on content: inout Content) throws(LimitError) {
        for index in scene.siblings(in: range) {
            let before: Int = content.operators.bytes.count
            switch scene.nodes[index] {
            case .shape(let shape): try draw(shape, on: &content)
            case .image(let image): try draw(image, on: &content)
            case .group(let group): try draw(group, at: index, on: &content)
            }
            try meter.spend(
                Cost.node + (content.operators.bytes.count - before) / Cost.bytesPerStep, at: scene.nodes[index].origin)
            try meter.requireRoom(
                for: 2 * (content.operators.bytes.count + document.objects.pending.count), at: scene.nodes[index].origin
            )
        }
    }

    /// A transparency group that nothing outside mixes with.
    mutating func group(_ content: Content, bounds: Rect, at origin: SourceMark) throws(LimitError) -> Int {
        try meter.spend(Cost.object, at: origin)
        let box: Rect = bounds.expanded(x: 2 / pointsPerUnit, y: 2 / pointsPerUnit)
        return document.objects.addStream(
            "/Subtype/Form/BBox\([box.minX, box.minY, box.maxX, box.maxY].array)/Group<</S/Transparency/I true/CS/DeviceRGB>>\(content.resources)",
            content.operators.bytes)
    }

    func setOpacity(_ opacity: Double, on content: inout Content) {
        guard opacity < 1, case let number = [Color.clamped(opacity)].array.dropFirst().dropLast() else { return }
        content.setState(document.objects.share("<</ca \(number)/CA \(number)>>"))
    }

    /// With the current paint, and a margin so that no edge shows.
    func fillCanvas(on content: inout Content) {
        content.operators.add([-1, -1, canvas.width + 2, canvas.height + 2], decimals: 4, "re f")
    }

    /// What follows shows through the mask, which is in the coordinates of this moment.
    mutating func setMask(
        _ mask: Content, byLuminance: Bool, bounds: Rect, at origin: SourceMark, on content: inout Content
    ) throws(LimitError) {
        let source: Int = try group(mask, bounds: bounds, at: origin)
        content.setState(
            document.objects.add("<</SMask<</S/\(byLuminance ? "Luminosity" : "Alpha")/G \(source) 0 R>>>>"))
    }

    private mutating func drawing(of range: Range<Int>) throws(LimitError) -> Content {
        var content: Content = Content()
        try draw(range, on: &content)
        return content
    }

    private mutating func draw(_ node: GroupNode, at index: Int, on content: inout Content) throws(LimitError) {
        guard node.effect.isolates else { return try draw(scene.content(of: index), on: &content) }
        let bounds: Rect = try scene.bounds(of: index, &meter).intersection(canvas)
        guard bounds.hasArea else { return }
        content.operators.add("q")
        switch node.effect {
        case .opacity(let opacity): setOpacity(opacity, on: &content)
        case .blend(let mode):
            content.setState(
                document.objects.share("<</BM/\(mode.rawValue.prefix(1).uppercased())\(mode.rawValue.dropFirst())>>"))
        case .clip, .mask, .luminanceMask:
            if node.effect == .clip, scene.end(of: index + 1) == index + 3,
                case .shape(let shape) = scene.nodes[index + 2]
            {
                try clip(to: shape, on: &content)
            } else {
                let mask: Content = try drawing(of: scene.content(of: index + 1))
                try setMask(
                    mask, byLuminance: node.effect == .luminanceMask, bounds: bounds, at: node.origin, on: &content)
            }
        case .cutout:
            // White, and black through the erasers.
            var mask: Content = Content()
            let sheet: String = "\([-1, -1, canvas.width + 2, canvas.height + 2].array.dropFirst().dropLast()) re f"
            mask.operators.add("1 1 1 rg " + sheet)
            try setMask(
                drawing(of: scene.content(of: index + 1)), byLuminance: false, bounds: bounds, at: node.origin,
                on: &mask)
            mask.operators.add("0 0 0 rg " + sheet)
            try setMask(mask, byLuminance: true, bounds: bounds, at: node.origin, on: &content)
        case .plain, .id, .label, .blur, .backdrop, .shadow, .dissolve, .recolor, .warp: break
        }
        let inner: Content = try drawing(of: scene.content(of: node.effect.isOfTwo ? scene.end(of: index + 1) : index))
        content.draw(try group(inner, bounds: bounds, at: node.origin))
        content.operators.add("Q")
    }
}
