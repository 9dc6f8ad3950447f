/// Proves that polygons do not overlap, by sweeping down over their rising and falling runs. It keeps its buffers.
///
/// They do not if, at every height, the runs go down and up in turn, and the leftmost always goes the same way.
package struct WindingSweep: ~Copyable {
    /// Edges that all go down, or all up. Their points lie in `points` from the top down.
    struct Run {
        /// The upper point of the edge that the sweep has reached.
        var next: Int
        var top: Double
        var bottom: Double
        /// What passing it from the left adds to the winding number.
        var winding: Int
        var x: Double = 0
    }

    private var points: Buffer<Point> = Buffer()
    private var runs: Buffer<Run> = Buffer()
    private var active: Buffer<Run> = Buffer()

    package init() {}

    /// The one winding number, 1 or −1, of all that the polygons cover, or 0 if they are flat. Nil if there are more,
    /// or if finding out takes more than a few looks at each point.
    package mutating func soleWinding(of polygons: Range<Int>, in list: borrowing PolygonList) -> Int? {
        points.removeAll()
        runs.removeAll()
        active.removeAll()
        for polygon in polygons { addRuns(of: list.range(of: polygon), in: list) }
        var sorted: UnsafeMutableBufferPointer<Run> = UnsafeMutableBufferPointer(start: runs.start, count: runs.count)
        sorted.sort { $0.top < $1.top }
        var budget: Int = 2000 + 8 * points.count
        var winding: Int = 0
        var waiting: Int = 0
        var top: Double = -.infinity
        while waiting < runs.count || !active.isEmpty {
            while waiting < runs.count, runs[waiting].top <= top {
                active.append(runs[waiting])
                waiting += 1
            }
            var bottom: Double = waiting < runs.count ? runs[waiting].top : .infinity
            for index in 0..<active.count { bottom = min(bottom, active[index].bottom) }
            guard bottom > top, sortActive(from: top, to: bottom, budget: &budget) else { return nil }
            if winding == 0 && !active.isEmpty { winding = active[0].winding }
            var kept: Int = 0
            for index in 0..<active.count {
                let run: Run = active[index]
                guard run.winding == (index & 1 == 0 ? winding : -winding) else { return nil }
                guard index + 1 == active.count || isLeft(run, of: active[index + 1], from: top, to: bottom) else {
                    return nil
                }
                guard run.bottom > bottom else { continue }
                active[kept] = run
                kept += 1
            }
            active.count = kept
            top = bottom
        }
        return winding
    }

    private mutating func addRuns(of range: Range<Int>, in list: borrowing PolygonList) {
        var from: Point = list.points[range.upperBound - 1]
        var first: Int = points.count
        var winding: Int = 0
        for index in range {
            let to: Point = list.points[index]
            let way: Int = to.y < from.y ? 1 : to.y > from.y ? -1 : winding
            if way != winding {
                endRun(from: first, winding: winding)
                first = points.count
                winding = way
                points.append(from)
            }
            points.append(to)
            from = to
        }
        endRun(from: first, winding: winding)
    }

    private mutating func endRun(from first: Int, winding: Int) {
        guard winding != 0 else { return }
        var own: UnsafeMutableBufferPointer<Point> = UnsafeMutableBufferPointer(
            start: points.start + first, count: points.count - first)
        if winding > 0 { own.reverse() }
        // Points that are not numbers would lead the sweep past the run's end.
        let isSound: Bool = own.allSatisfy(\.isFinite)
        let top: Double = isSound ? points[first].y : -.infinity
        runs.append(Run(next: first, top: top, bottom: isSound ? points[points.count - 1].y : top, winding: winding))
    }

    /// Orders the runs by where they lie halfway down. False if the budget runs out.
    private mutating func sortActive(from top: Double, to bottom: Double, budget: inout Int) -> Bool {
        let middle: Double = max(top, min(top / 2 + bottom / 2, bottom))
        budget -= active.count
        for index in 0..<active.count {
            var run: Run = active[index]
            while points[run.next + 1].y <= top { run.next += 1 }
            var edge: Int = run.next
            while points[edge + 1].y < middle { edge += 1 }
            run.x = x(on: edge, at: middle)
            var place: Int = index
            while place > 0, active[place - 1].x > run.x {
                active[place] = active[place - 1]
                place -= 1
            }
            active[place] = run
            budget -= (index - place) / 4
            if budget < 0 { return false }
        }
        return true
    }

    private func isLeft(_ left: Run, of right: Run, from top: Double, to bottom: Double) -> Bool {
        var a: Int = left.next
        var b: Int = right.next
        var y: Double = top
        while y < bottom {
            while points[a + 1].y <= y { a += 1 }
            while points[b + 1].y <= y { b += 1 }
            let end: Double = min(points[a + 1].y, points[b + 1].y, bottom)
            let areApart: Bool = max(points[a].x, points[a + 1].x) <= min(points[b].x, points[b + 1].x)
            guard areApart || x(on: a, at: y) <= x(on: b, at: y) && x(on: a, at: end) <= x(on: b, at: end) else {
                return false
            }
            y = end
        }
        return true
    }

    /// Exact at both ends, where runs meet.
    @inline(__always) private func x(on edge: Int, at y: Double) -> Double {
        let from: Point = points[edge]
        let to: Point = points[edge + 1]
        return y >= to.y ? to.x : from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y))
    }
}
