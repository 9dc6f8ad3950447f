import ShapeGeometry

extension Transform {
    /// A list of transforms, as an attribute or CSS writes it.
    init?(svg text: String) {
        self = .identity
        var scanner: ValueScanner = ValueScanner(text == "none" ? "" : text)
        while !scanner.isAtEnd {
            let name: String = scanner.word()
            guard scanner.accept("(") else { return nil }
            let angle: Double? = name == "rotate" || name.hasPrefix("skew") ? scanner.angle() : nil
            var numbers: [Double] = []
            while let length = Length(from: &scanner) {
                guard !length.isPercentage else { return nil }
                numbers.append(length.resolved(of: 0))
            }
            guard scanner.accept(")"), let step = Transform.step(name, angle: angle, numbers) else { return nil }
            self = self * step
        }
    }

    private static func step(_ name: String, angle: Double?, _ n: [Double]) -> Transform? {
        switch (name, n.count) {
        case ("matrix", 6): Transform(n[0], n[1], n[2], n[3], n[4], n[5])
        case ("translate", 1), ("translateX", 1): .translation(Point(n[0], 0))
        case ("translateY", 1): .translation(Point(0, n[0]))
        case ("translate", 2): .translation(Point(n[0], n[1]))
        case ("scale", 1), ("scale", 2): .scale(n[0], n[n.count - 1])
        case ("scaleX", 1): .scale(n[0], 1)
        case ("scaleY", 1): .scale(1, n[0])
        case ("rotate", 0): angle.map { .rotation($0) }
        case ("rotate", 2): angle.map { Transform.rotation($0).about(Point(n[0], n[1])) }
        case ("skewX", 0): angle.map { Transform(1, 0, PortableMath.tan($0), 1, 0, 0) }
        case ("skewY", 0): angle.map { Transform(1, PortableMath.tan($0), 0, 1, 0, 0) }
        default: nil
        }
    }

    func about(_ pivot: Point) -> Transform { (.translation(pivot) * self).translated(by: -pivot) }

    /// From the unit square.
    init(onto box: Rect) { self.init(box.width, 0, 0, box.height, box.minX, box.minY) }

    /// As `preserveAspectRatio` says.
    init(fitting view: Rect, into box: Rect, _ rule: String?) {
        let words: [Substring] = (rule ?? "").split(whereSeparator: \.isWhitespace)
        var scale: Point = Point(box.width / view.width, box.height / view.height)
        if !words.contains("none") {
            scale = Point(1, 1) * (words.contains("slice") ? max(scale.x, scale.y) : min(scale.x, scale.y))
        }
        let align: Substring = words.first { $0.count == 8 } ?? ""
        let share: Point = Point(
            align.hasPrefix("xMin") ? 0 : align.hasPrefix("xMax") ? 1 : 0.5,
            align.hasSuffix("YMin") ? 0 : align.hasSuffix("YMax") ? 1 : 0.5)
        self = (.translation(box.origin + box.size.point(at: share)) * .scale(scale.x, scale.y))
            .translated(by: -(view.origin + view.size.point(at: share)))
    }
}

extension Element {
    /// Nil if it has none, or one with no area.
    var viewBox: Rect? {
        guard let numbers = self["viewBox"].map(ValueScanner.numbers), numbers.count == 4, numbers[2] > 0,
            numbers[3] > 0
        else { return nil }
        return Rect(origin: Point(numbers[0], numbers[1]), size: Size(numbers[2], numbers[3]))
    }
}
