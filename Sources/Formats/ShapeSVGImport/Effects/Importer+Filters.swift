import ShapeGeometry
import ShapeScene

extension Importer {
    /// A filter that is more than blurs and shadows, or than one colour matrix, is left out, with a warning.
    func filtered(_ content: Artwork, _ element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        guard let value = style[.filter], value != "none" else { return content }
        guard let (link, rest) = value.link, rest.isEmpty else {
            if let effect = Importer.effect(css: value, style) { return content.with(effect) }
            warn(element, "has 'filter: \(value.prefix(40))', which is not followed")
            return content
        }
        guard let filter = target(link, among: ["filter"], from: element) else { return content }
        let chain: [Element] = try chain(from: filter, among: ["filter"])
        let window: Rect = region(chain, units: "filterUnits", fallback: ("-10%", "120%"), of: content.bounds, style)
        guard window.hasArea, let holder = chain.first(where: { !$0.children.isEmpty }) else { return nil }
        let isRelative: Bool = chain["primitiveUnits"] == "objectBoundingBox"
        var steps: FilterSteps = FilterSteps(
            unit: isRelative ? Point(content.bounds.width, content.bounds.height) : Point(1, 1),
            isOpaque: content.isOpaque)
        let outer: Style = try ownStyle(of: holder, viewport: style.viewport)
        for step in file.children(of: holder) where step.name.hasPrefix("fe") {
            let parts: [Element] = file.children(of: step)
            try account.spend(([step] + parts).reduce(0) { $0 + 64 + $1.attributeBytes }, on: step)
            guard steps.add(step, parts: parts, try self.style(of: step, in: outer)) else {
                if file.children(of: holder).count == 1,
                    let matrix = ColorMatrix(step, try self.style(of: step, in: outer))
                {
                    return content.with(.recolor(matrix)).clipped(to: window)
                }
                warn(step, "is more than a blur or a shadow can draw, so its filter is left out")
                return content
            }
        }
        if let rough = steps.roughStep { warn(rough, "is drawn only roughly") }
        try account.count(steps.result.count, on: filter)
        return steps.result.artwork(of: content, region: window).clipped(to: window)
    }

    /// CSS's `blur(…)` or `drop-shadow(…)`.
    private static func effect(css value: String, _ style: Style) -> Artwork.Effect? {
        guard let open = value.firstIndex(of: "("), value.last == ")" else { return nil }
        var depth: Int = 0
        let words: [String] = value[open...].dropFirst().dropLast().split {
            depth += $0 == "(" ? 1 : $0 == ")" ? -1 : 0
            return depth == 0 && $0.isWhitespace
        }.map(String.init)
        let lengths: [Double] = words.compactMap { style.length($0) }
        let colors: [Color] = words.compactMap(style.color)
        guard lengths.count + colors.count == words.count else { return nil }
        if value.hasPrefix("blur("), words.count == 1, let radius = lengths.first {
            return .blur(sigma: Point(1, 1) * max(radius, 0))
        }
        guard value.hasPrefix("drop-shadow("), lengths.count >= 2 else { return nil }
        return .shadow(
            colors.first ?? style.color("currentColor") ?? .black,
            sigma: Point(1, 1) * max(lengths.dropFirst(2).first ?? 0, 0), offset: Point(lengths[0], lengths[1]))
    }
}

extension ColorMatrix {
    /// Nil unless the step is a matrix on the sRGB values of the content, which leaves what is clear alone.
    fileprivate init?(_ step: Element, _ style: Style) {
        guard step.name == "feColorMatrix", step["type"] ?? "matrix" == "matrix",
            step["in"] ?? "SourceGraphic" == "SourceGraphic",
            style[.filterColorSpace] == "sRGB", case let numbers = ValueScanner.numbers(in: step["values"] ?? ""),
            numbers.count == 20,
            numbers[19] <= 0
        else { return nil }
        self.init(numbers: numbers)
    }
}
