import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
    @inline(__always) mutating func place(
        _ content: Graphic, _ modifier: Modifier, offering offer: Size, size: Size, origin: SourceMark,
        _ context: borrowing Context
    ) throws {
        var inner: Context = copy context
        switch modifier {
        case .fill(let brush, let rule):
            try place(
                content, offering: offer, with: PaintUse(brush: brush, style: .fill(rule), space: context.transform),
                &inner)
        case .stroke(let brush, let recipe):
            try place(
                content, offering: offer,
                with: PaintUse(brush: brush, style: .stroke(recipe), space: context.transform), &inner)
        case .trim(let trim):
            trims.append(trim)
            try place(content, offering: offer, context)
            trims.removeLast()
        case .inset(let distance):
            inner.inset += distance * context.scale
            try place(content, offering: offer, inner)
        case .arrow(let arrow): try place(content, with: arrow, offering: offer, origin: origin, context)
        case .tight(let box): try place(content, tightTo: box.value, origin: origin, context)
        case .viewBox(let view): try place(content, showing: view.value, in: size, origin: origin, context)
        case .annotated(let block, let alignment, let isBehind):
            try place(
                content, annotatedBy: block, alignment: alignment, isBehind: isBehind, offering: offer, origin: origin,
                context)
        case .frame(let fixed, let alignment):
            let room: Size = Size(
                fixed.width < 0 ? offer.width : fixed.width, fixed.height < 0 ? offer.height : fixed.height)
            try place(content, offering: room, in: size, alignment: alignment, context)
        case .padding(let topLeft, let bottomRight):
            let extra: Point = topLeft + bottomRight
            try place(
                content, offering: Size(max(0, offer.width - extra.x), max(0, offer.height - extra.y)), at: topLeft,
                context)
        case .position(let point, let anchor):
            try place(content, offering: size, at: point - content.sizing.size(for: size).point(at: anchor), context)
        case .along(let guide, let progress, let orients):
            try place(content, along: guide, progress: progress, orients: orients, in: size, context)
        case .onPath(let guide, let progress, let anchor):
            try place(content, bentAlong: guide, progress: progress, anchor: anchor, in: size, origin: origin, context)
        case .offset(let offset): try place(content, offering: offer, at: offset, context)
        case .transform(let transform, let anchor):
            let pivot: Point = size.point(at: anchor)
            inner.transform = (context.transform.translated(by: pivot) * transform.value).translated(by: -pivot)
            try place(content, offering: offer, inner)
        case .turn(let turn):
            try place(content, turned: turn.value, offering: offer, size: size, origin: origin, context)
        case .glass(let shape, let radius):
            try placeGlass(shape, radius: radius, in: size, origin: origin, context)
            try place(content, offering: offer, context)
        case .effect(let effect): try place(content, with: effect, offering: offer, origin: origin, context)
        case .background(let behind, let alignment):
            try place(behind, offering: size, in: size, alignment: alignment, unpainted(context))
            try place(content, offering: offer, context)
        case .overlay(let above, let alignment):
            try place(content, offering: offer, context)
            try place(above, offering: size, in: size, alignment: alignment, unpainted(context))
        case .clip(let shape): try place(content, through: shape, as: .clip, offering: offer, origin: origin, context)
        case .mask(let shape): try place(content, through: shape, as: .mask, offering: offer, origin: origin, context)
        case .matched(let key): try placeMatched(content, key: key, offering: offer, origin: origin, context)
        }
    }

    @inline(__always) private mutating func place(
        _ content: Graphic, offering offer: Size, with paint: PaintUse, _ context: inout Context
    ) throws {
        if context.paintsAreInherited {
            context.firstPaint = paints.count
            context.paintsAreInherited = false
        }
        paints.append(paint)
        try place(content, offering: offer, context)
        paints.removeLast()
    }

    @inline(never) private mutating func place(
        _ content: Graphic, along guide: Graphic, progress: Double, orients: Bool, in size: Size, _ context: Context
    ) throws {
        guard let (point, tangent) = try measure(of: guide, in: size).place(at: progress) else { return }
        let heading: Point? = orients && tangent.length > 0 ? tangent / tangent.length : nil
        try place(content, offering: size, centeredAt: point, heading: heading, context)
    }
}
