import ShapeGeometry
import ShapeScene

/// The root, groups, viewports and `use`.
extension Importer {
    private static let containers: [String] = ["svg", "g", "a", "switch"]
    private static let animations: [String] = ["animate", "animateTransform", "animateMotion", "animateColor", "set"]

    /// The picture, with its top left at the origin.
    func whole(only chosen: Int? = nil) throws(SVGProblem) -> (size: Size, artwork: Artwork) {
        let artwork: Artwork = try root(only: chosen)
        if let size = statedSize { return (size, artwork.clipped(to: Rect(size: size))) }
        // A file that gives no size is as large as all that it draws.
        let ink: Rect = chosen == nil ? artwork.reach : try root(only: nil).reach
        guard ink.hasArea, (ink.width + ink.height).isFinite else { return (Size(100, 100), artwork) }
        return (ink.size, artwork.transformed(by: .translation(-ink.origin)))
    }

    private func root(only chosen: Int?) throws(SVGProblem) -> Artwork {
        let root: Element = file.elements[0]
        var style: Style = try style(of: root, in: Style(viewport: statedSize ?? Size(100, 100)))
        style.viewport = root.viewBox?.size ?? style.viewport
        for element in file.elements where Importer.animations.contains(element.name) { warn(element, "does not play") }
        wayToChosen = [:]
        let drawn: Artwork? = try entering(root) { () throws(SVGProblem) in
            guard style.isDisplayed, let inside = try content(of: root, only: chosen, style) else { return nil }
            guard let size = statedSize, let view = root.viewBox else { return try decorated(inside, root, style) }
            return try decorated(inside, root, style)?.transformed(
                by: Transform(fitting: view, into: Rect(size: size), root["preserveAspectRatio"]))
        }
        return drawn ?? Artwork(.group([]))
    }

    /// The top-level elements. A group that holds all the others counts as no element.
    func parts(of artwork: Artwork) throws(SVGProblem) -> [Artwork] {
        func rewrapped(_ content: Artwork, _ wrap: (Artwork) -> Artwork) throws(SVGProblem) -> [Artwork] {
            let inner: [Artwork] = try parts(of: content)
            guard inner.count > 1 else { return inner.isEmpty ? [] : [artwork] }
            try account.charge(bytes: 200 * inner.count, on: file.elements[0])
            return inner.map(wrap)
        }
        switch artwork.kind {
        case .group(let children): return children.count == 1 ? try parts(of: children[0]) : children
        case .transformed(let content, let transform): return try rewrapped(content) { $0.transformed(by: transform) }
        case .effect(let content, let effect): return try rewrapped(content) { $0.with(effect) }
        case .masked(let content, let mask, let masking): return try rewrapped(content) { $0.masked(by: mask, masking) }
        case .shape, .image, .layers, .dressed, .sealed: return [artwork]
        }
    }

    /// Nil if it draws nothing. `user` is the `use` that leads straight to it.
    func artwork(of element: Element, in parent: Style, user: Element? = nil) throws(SVGProblem) -> Artwork? {
        guard isDrawable(element, isUsed: user != nil), element.passesConditions else { return nil }
        return try entering(element) { () throws(SVGProblem) in
            let style: Style = try style(of: element, in: parent)
            guard style.isDisplayed else { return nil }
            let content: Artwork? =
                switch element.name {
                case "g", "a", "switch": try group(of: element, style)
                case "svg", "symbol": try viewport(element, style, user: user)
                case "use": try use(element, style)
                case "image": try image(element, style)
                case "text": try text(element, style)
                default: try shape(element, style)
                }
            guard let content else {
                if element.children.isEmpty, element.name == "g", style[.filter] ?? "none" != "none" {
                    warn(element, "is empty, so its filter is left out")
                }
                return nil
            }
            return try decorated(content, element, style)
        }
    }

    func group(of element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        var children: [Element] = wayToChosen[element.index].map { [file.elements[$0]] } ?? file.children(of: element)
        if element.name == "switch" {
            children = children.first { $0.passesConditions && isDrawable($0, isUsed: false) }.map { [$0] } ?? []
        }
        var drawn: [Artwork] = []
        for child in children {
            if let artwork = try artwork(of: child, in: style) { drawn.append(artwork) }
        }
        return drawn.isEmpty ? nil : Artwork(.group(drawn))
    }

    private var statedSize: Size? {
        let root: Element = file.elements[0]
        func side(_ name: String) -> Double? {
            root[name].flatMap { Length($0) }.flatMap {
                $0.isPercentage || $0.resolved(of: 0) <= 0 ? nil : $0.resolved(of: 0)
            }
        }
        switch (side("width"), side("height"), root.viewBox?.size) {
        case (let width?, let height?, _): return Size(width, height)
        case (let width?, nil, let view?): return Size(width, width * view.height / view.width)
        case (nil, let height?, let view?): return Size(height * view.width / view.height, height)
        case (_, _, let view): return view
        }
    }

    /// An element among the definitions, as in a sheet of icons, is drawn as a `use` of it would be.
    private func content(of root: Element, only chosen: Int?, _ style: Style) throws(SVGProblem) -> Artwork? {
        guard let chosen, chosen != root.index else { return try group(of: root, style) }
        let line: [Element] = Array(sequence(first: file.elements[chosen]) { $0.parent.map { self.file.elements[$0] } })
        guard line[0].name != "symbol", line.dropFirst().allSatisfy({ Importer.containers.contains($0.name) }) else {
            return try artwork(of: line[0], in: style, user: root)
        }
        for (child, parent) in zip(line, line.dropFirst()) { wayToChosen[parent.index] = child.index }
        return try group(of: root, style)
    }

    private func isDrawable(_ element: Element, isUsed: Bool) -> Bool {
        switch element.name {
        case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "use": return true
        case "g", "a", "switch", "svg", "image": return !isInClip
        case "symbol": return isUsed && !isInClip
        case "foreignObject", "flowRoot", "video", "iframe", "canvas":
            if element.passesConditions { warn(element, "is not drawn") }
            return false
        default: return false
        }
    }

    private func use(_ element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        guard let used = target(element["href"], from: element) else { return nil }
        guard !active.contains(used.index) else {
            throw SVGProblem("<use> leads back to itself, and would pass the limit of 256 levels", line: element.line)
        }
        let chosen: [Int: Int] = wayToChosen
        wayToChosen = [:]
        defer { wayToChosen = chosen }
        var inner: Style = style
        inner.context = (style[.fill], style[.stroke])
        return try artwork(of: used, in: inner, user: element)?.transformed(
            by: .translation(style.point(element["x"], element["y"])))
    }

    private func viewport(_ element: Element, _ outer: Style, user: Element?) throws(SVGProblem) -> Artwork? {
        let sizer: Element? = user?.name == "use" ? user : nil
        let size: Size = Size(
            outer.x(sizer?["width"] ?? element["width"]) ?? outer.viewport.width,
            outer.y(sizer?["height"] ?? element["height"]) ?? outer.viewport.height)
        let box: Rect = Rect(origin: outer.point(element["x"], element["y"]), size: size)
        var style: Style = outer
        style.viewport = element.viewBox?.size ?? size
        guard box.hasArea, let content = try group(of: element, style) else { return nil }
        let placed: Artwork = content.transformed(
            by: element.viewBox.map { Transform(fitting: $0, into: box, element["preserveAspectRatio"]) }
                ?? .translation(box.origin))
        return style.clipsOverflow ? placed.clipped(to: box) : placed
    }
}

extension Element {
    /// Shape has no extensions, and reads as English.
    fileprivate var passesConditions: Bool {
        self["requiredExtensions"] == nil
            && self["systemLanguage"]?.split(separator: ",").contains { $0.trimmed.prefix { $0 != "-" } == "en" }
                ?? true
    }
}
