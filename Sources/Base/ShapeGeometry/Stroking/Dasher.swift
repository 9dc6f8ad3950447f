/// Lengths that are drawn and left out in turn.
package struct DashPattern {
    /// An even count of lengths ≥ 0 with a positive sum.
    package var lengths: ArraySlice<Double>
    /// How far into the pattern each subpath starts.
    package var phase: Double

    package init(lengths: ArraySlice<Double>, phase: Double) {
        self.lengths = lengths
        self.phase = phase
    }
}

/// Cuts a centre line into dashes, where they can be seen.
struct Dasher: ~Copyable {
    /// Distances along a strand.
    struct Span {
        var from: Double
        var to: Double
    }

    private(set) var dashes: CenterLine = CenterLine()
    private var spans: Buffer<Span> = Buffer()
    /// The step that cutting has reached, and the distance at which it starts.
    private var cursor: (index: Int, distance: Double) = (0, 0)

    mutating func cut(_ centerLine: borrowing CenterLine, by pattern: DashPattern, _ flattening: inout Flattening) {
        dashes.removeAll()
        let period: Double = pattern.lengths.reduce(0, +)
        flattening.allowance -= pattern.lengths.count / 8
        for index in 0..<centerLine.strands.count where flattening.allowance >= 0 {
            let strand: CenterLine.Strand = centerLine.strands[index]
            let length: Double = findSpans(on: strand, of: centerLine, pattern, period: period, &flattening)
            if flattening.allowance >= 0 && !spans.isEmpty { addDashes(on: strand, of: centerLine, length: length) }
        }
    }

    /// Lists the dashes on each visible stretch of a strand, and gives its length.
    private mutating func findSpans(
        on strand: CenterLine.Strand, of centerLine: borrowing CenterLine, _ pattern: DashPattern, period: Double,
        _ flattening: inout Flattening
    ) -> Double {
        spans.removeAll()
        var distance: Double = 0
        var stretch: Span? = strand.first == strand.last ? Span(from: 0, to: 0) : nil
        for index in strand.first..<strand.last {
            let vertex: CenterLine.Vertex = centerLine.vertices[index]
            let seen: Span = Dasher.visiblePart(vertex.point, centerLine.vertices[index + 1].point, in: flattening.view)
            if seen.from > 0 || seen.to < 1 { flattening.dependsOnView = true }
            if seen.from <= seen.to {
                let from: Double = distance + vertex.length * seen.from
                if let ended = stretch, ended.to < from {
                    addSpans(in: ended, pattern, period: period, &flattening)
                    stretch = nil
                }
                stretch = Span(from: stretch?.from ?? from, to: distance + vertex.length * seen.to)
            }
            distance += vertex.length
        }
        if let stretch { addSpans(in: stretch, pattern, period: period, &flattening) }
        return distance
    }

    private mutating func addSpans(
        in stretch: Span, _ pattern: DashPattern, period: Double, _ flattening: inout Flattening
    ) {
        let length: Double = stretch.to - stretch.from
        guard length.isFinite, flattening.allowance >= 0 else { return }
        let count: Double = (length / period + 2) * Double(pattern.lengths.count)
        flattening.allowance -= count < 1e15 ? Int(count) : 1 << 50
        guard flattening.allowance >= 0 else { return }
        let phase: Double = pattern.phase.truncatingRemainder(dividingBy: period)
        let offset: Double = (phase + stretch.from).truncatingRemainder(dividingBy: period)
        // Measured from the stretch's start, so that a small dash is never lost beside a large distance.
        var position: Double = offset < 0 ? -offset - min(period, .greatestFiniteMagnitude) : -offset
        var index: Int = pattern.lengths.startIndex
        while position <= length {
            let end: Double = position + pattern.lengths[index]
            let isDot: Bool = position == end && position >= 0
            if isDot || end > 0 && (position < length || length == 0) {
                spans.append(
                    Span(from: stretch.from + max(position, 0), to: end < length ? stretch.from + end : stretch.to))
            }
            position = end + pattern.lengths[index + 1]
            index = index + 2 < pattern.lengths.endIndex ? index + 2 : pattern.lengths.startIndex
        }
    }

    private mutating func addDashes(on strand: CenterLine.Strand, of centerLine: borrowing CenterLine, length: Double) {
        // The end of a loop is its start, so a dot there would be drawn twice.
        if strand.isClosed && spans.count > 1 && spans[spans.count - 1].from > length * (1 - 1e-9) { spans.count -= 1 }
        let crossesStart: Bool =
            strand.isClosed && spans[0].from == 0 && spans[0].to > 0 && spans[spans.count - 1].to >= length
        cursor = (strand.first, 0)
        for index in (crossesStart && spans.count > 1 ? 1 : 0)..<spans.count {
            dashes.endStrand(isClosed: false)
            add(spans[index], on: strand, of: centerLine, continues: false)
        }
        if crossesStart && spans.count > 1 {
            cursor = (strand.first, 0)
            add(spans[0], on: strand, of: centerLine, continues: true)
        }
        dashes.endStrand(isClosed: crossesStart && spans.count == 1)
    }

    private mutating func add(
        _ span: Span, on strand: CenterLine.Strand, of centerLine: borrowing CenterLine, continues: Bool
    ) {
        guard strand.first < strand.last else { return dashes.vertices.append(centerLine.vertices[strand.first]) }
        while cursor.index + 1 < strand.last && cursor.distance + centerLine.vertices[cursor.index].length <= span.from
        {
            cursor = (cursor.index + 1, cursor.distance + centerLine.vertices[cursor.index].length)
        }
        if continues {
            dashes.vertices[dashes.vertices.count - 1].leaving = centerLine.vertices[strand.first].leaving
        } else {
            dashes.vertices.append(vertex(at: span.from, of: centerLine))
        }
        guard span.from < span.to else { return }
        var reached: Double = span.from
        while cursor.index + 1 < strand.last && cursor.distance + centerLine.vertices[cursor.index].length < span.to {
            cursor = (cursor.index + 1, cursor.distance + centerLine.vertices[cursor.index].length)
            dashes.vertices[dashes.vertices.count - 1].length = cursor.distance - reached
            dashes.vertices.append(centerLine.vertices[cursor.index])
            reached = cursor.distance
        }
        dashes.vertices[dashes.vertices.count - 1].length = span.to - reached
        dashes.vertices.append(vertex(at: span.to, of: centerLine))
    }

    private func vertex(at distance: Double, of centerLine: borrowing CenterLine) -> CenterLine.Vertex {
        let a: CenterLine.Vertex = centerLine.vertices[cursor.index]
        let b: CenterLine.Vertex = centerLine.vertices[cursor.index + 1]
        let t: Double = distance - cursor.distance < a.length ? (distance - cursor.distance) / a.length : 1
        let direction: Point = a.leaving.lerp(to: b.arriving, t).direction ?? a.leaving
        return CenterLine.Vertex(point: a.point.lerp(to: b.point, t), arriving: direction, leaving: direction)
    }

    /// The fractions of a line that lie in a rectangle. They are out of order if none do.
    private static func visiblePart(_ a: Point, _ b: Point, in view: Rect) -> Span {
        var span: Span = Span(from: 0, to: 1)
        func narrow(_ start: Double, _ change: Double, _ low: Double, _ high: Double) {
            guard change != 0 else {
                span.to = start < low || start > high ? -1 : span.to
                return
            }
            span.from = max(span.from, ((change > 0 ? low : high) - start) / change)
            span.to = min(span.to, ((change > 0 ? high : low) - start) / change)
        }
        narrow(a.x, b.x - a.x, view.minX, view.maxX)
        narrow(a.y, b.y - a.y, view.minY, view.maxY)
        return span
    }
}
