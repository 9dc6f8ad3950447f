/// One subpath as a run of curves, with a parameter that goes from 0 to 1 along it.
struct Contour {
    struct Piece {
        var curve: Cubic
        var isStraight: Bool

        init(_ curve: Cubic, isStraight: Bool = false) {
            self.curve = curve
            self.isStraight = isStraight
        }

        init(from a: Point, to b: Point) {
            self.init(Cubic(lineFrom: a, to: b), isStraight: true)
        }
    }

    private(set) var pieces: [Piece]
    let isClosed: Bool
    /// The parameter at the start of each piece, and then 1.
    private(set) var knots: [Double] = []
    private(set) var bounds: Rect = .null
    /// Roughly, and positive when clockwise.
    private(set) var area: Double = 0

    /// Each piece gets an equal share of the parameter.
    init(_ pieces: [Piece], isClosed: Bool) {
        self.pieces = pieces
        self.isClosed = isClosed
        knots = (0...pieces.count).map { Double($0) / Double(pieces.count) }
        let origin: Point = pieces[0].curve.start
        for curve in pieces.lazy.map(\.curve) {
            bounds = bounds.union(curve.controlBounds)
            let first: Point = curve.point(at: 1 / 3) - origin
            let second: Point = curve.point(at: 2 / 3) - origin
            area += ((curve.start - origin).cross(first) + first.cross(second) + second.cross(curve.end - origin)) / 2
        }
    }

    static func all(in path: Path) -> [Contour] {
        var contours: [Contour] = []
        var pieces: [Piece] = []
        func finish(isClosed: Bool) {
            if !pieces.isEmpty { contours.append(Contour(pieces, isClosed: isClosed)) }
            pieces = []
        }
        path.forEachSegment { (segment: Segment) in
            switch segment {
            case .move: finish(isClosed: false)
            case .line(let a, let b): pieces.append(Piece(from: a, to: b))
            case .curve(let curve): pieces.append(Piece(curve))
            case .close(let a, let b):
                if a != b { pieces.append(Piece(from: a, to: b)) }
                finish(isClosed: true)
            }
        }
        finish(isClosed: false)
        return contours
    }

    var reversed: Contour {
        let backward: [Piece] = pieces.reversed().map {
            Piece(Cubic($0.curve.end, $0.curve.control2, $0.curve.control1, $0.curve.start), isStraight: $0.isStraight)
        }
        var result: Contour = Contour(backward, isClosed: isClosed)
        result.knots = knots.reversed().map { 1 - $0 }
        return result
    }

    func collapsed(to point: Point) -> Contour {
        Contour(Array(repeating: Piece(from: point, to: point), count: pieces.count), isClosed: isClosed)
    }

    /// Gives each piece a share that follows its length.
    mutating func spaceByLength() {
        var distances: [Double] = [0]
        var total: Double = 0
        for curve in pieces.lazy.map(\.curve) {
            for step in 0..<4 { total += curve.velocity(at: (Double(step) + 0.5) / 4).magnitude }
            distances.append(total)
        }
        if total > 0, total.isFinite { knots = distances.map { $0 / total } }
    }

    /// The piece that holds a parameter.
    func index(at parameter: Double) -> Int {
        var low: Int = 0
        var high: Int = pieces.count - 1
        while low < high {
            let middle: Int = (low + high + 1) / 2
            if knots[middle] <= parameter { low = middle } else { high = middle - 1 }
        }
        return low
    }

    func point(at parameter: Double) -> Point {
        let index: Int = index(at: parameter)
        return pieces[index].curve.point(at: fraction(parameter, of: index))
    }

    /// The stretch between two parameters that lie in one piece.
    func piece(from: Double, to: Double) -> Piece {
        let index: Int = index(at: (from + to) / 2)
        let part: Cubic = pieces[index].curve.part(from: fraction(from, of: index), to: fraction(to, of: index))
        return Piece(part, isStraight: pieces[index].isStraight)
    }

    private func fraction(_ parameter: Double, of index: Int) -> Double {
        let fraction: Double = (parameter - knots[index]) / (knots[index + 1] - knots[index])
        return fraction > 0 ? min(fraction, 1) : 0
    }
}
