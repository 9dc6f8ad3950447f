internal import CRasterKernels
import ShapeGeometry
import ShapeScene

/// Makes tables of a gradient's colours. Only a few are mixed in the gradient's space; the rest lie evenly between.
struct RampMaker: ~Copyable {
    struct Recipe {
        var stops: Range<Int>
        var space: ColorSpace
        var opacity: Double
        var count: Int
        /// How many tables there are, each rounded in its own way.
        var patterns: Int

        /// For a gradient that runs over `length` pixels.
        init(stops: Range<Int>, space: ColorSpace, opacity: Double, length: Double, dithers: Bool) {
            patterns = dithers ? Int(ditherPatterns) : 1
            self.stops = stops
            self.space = space
            self.opacity = Color.clamped(opacity)
            count = length > 16 ? (Int(min(length * 4, 16_384)) + 63) & ~63 : 64
        }
    }

    /// One entry of a table, premultiplied and in levels.
    private struct Knot {
        var index: Int
        var levels: SIMD4<Double>
    }

    /// The way from one stop to the next.
    private struct Leg {
        var start: PremultipliedColor
        var change: PremultipliedColor
        /// In entries of the table.
        var from: Double
        var length: Double
        var recipe: Recipe

        func knot(at index: Int) -> Knot {
            let progress: Double = Color.clamped((Double(index) - from) / length)
            return Knot(
                index: index, levels: RampMaker.levels((start + change * progress).color(in: recipe.space), recipe))
        }
    }

    /// 8 MiB of them.
    private static let mostKeptEntries: Int = 1 << 21

    private var last: (stamp: Stamp, offset: Int)?
    /// Tables of earlier shapes and frames, each with the work that it took, which is charged again.
    private var kept: [Stamp: (offset: Int, steps: Int)] = [:]
    private var keptEntries: Buffer<UInt32> = Buffer()

    /// Needed once the plan's tables are gone.
    mutating func forget() { last = nil }

    /// Adds a table to `tables`, unless the last one will do. Gives its place, and the work that making it takes.
    mutating func ramp(_ recipe: Recipe, stops: [GradientStop], in tables: inout Buffer<UInt32>) -> (
        offset: Int, steps: Int, stamp: Stamp
    ) {
        var stamp: Stamp = Stamp()
        stamp.add(recipe.count << 8 | recipe.patterns, recipe.space.hashValue)
        for stop in stops[recipe.stops] {
            stamp.add(stop.color.red, stop.color.green)
            stamp.add(stop.color.blue, stop.color.alpha)
            stamp.add(stop.location, recipe.opacity)
        }
        if let last, last.stamp == stamp { return (last.offset, recipe.stops.count / Cost.rampStops, stamp) }
        let (offset, count): (Int, Int) = (tables.count, recipe.count * recipe.patterns)
        last = (stamp, offset)
        let table: UnsafeMutablePointer<UInt32> = tables.extend(by: count)
        if let known = kept[stamp] {
            table.update(from: keptEntries.start + known.offset, count: count)
            return (offset, known.steps, stamp)
        }
        let steps: Int = RampMaker.make(recipe, stops: stops, in: table)
        if keptEntries.count + count > RampMaker.mostKeptEntries {
            kept.removeAll(keepingCapacity: true)
            keptEntries.removeAll()
        }
        kept[stamp] = (keptEntries.count, steps)
        keptEntries.extend(by: count).update(from: table, count: count)
        return (offset, steps, stamp)
    }

    /// Gives the work done.
    private static func make(_ recipe: Recipe, stops: [GradientStop], in table: UnsafeMutablePointer<UInt32>) -> Int {
        let scale: Double = Double(recipe.count - 1)
        var knots: Int = 0
        var next: Int = 0
        var before: GradientStop = stops[recipe.stops.lowerBound]
        for stop in stops[recipe.stops] {
            defer { before = stop }
            let end: Int = Int((Color.clamped(stop.location) * scale).rounded(.up))
            guard end > next else { continue }
            let start: PremultipliedColor = PremultipliedColor(before.color, in: recipe.space)
            let leg: Leg = Leg(
                start: start, change: PremultipliedColor(stop.color, in: recipe.space) - start,
                from: before.location * scale, length: (stop.location - before.location) * scale, recipe: recipe)
            let depth: Int = recipe.space == .srgb ? .max : 0
            knots +=
                4 + RampMaker.fill(table, from: leg.knot(at: next), to: leg.knot(at: end - 1), along: leg, depth: depth)
            next = end
        }
        for pattern in 0..<recipe.patterns {
            (table + pattern * recipe.count + next).update(
                repeating: before.color.opacity(recipe.opacity).pixel, count: recipe.count - next)
        }
        let entries: Int = recipe.count * recipe.patterns
        return knots * Cost.rampKnot + entries / Cost.rampPixels + recipe.stops.count / Cost.rampStops
    }

    /// Fills the entries from one knot to another, halving the span until it is straight. Gives the knots added.
    private static func fill(
        _ table: UnsafeMutablePointer<UInt32>, from a: Knot, to b: Knot, along leg: Leg, depth: Int
    ) -> Int {
        let span: Int = b.index - a.index
        guard span > 1, depth != .max else {
            for pattern in 0..<leg.recipe.patterns {
                let rounding: Double = (Double(pattern) + 0.5) / Double(leg.recipe.patterns)
                interpolate(table + pattern * leg.recipe.count, from: a, to: b, rounding: rounding)
            }
            return 0
        }
        let middle: Knot = leg.knot(at: a.index + span / 2)
        let error: SIMD4<Double> = a.levels + (b.levels - a.levels) * (Double(span / 2) / Double(span)) - middle.levels
        // The first halvings are never skipped, as an S-shaped curve passes through the middle of its chord.
        let next: Int = depth >= 2 && (error * error).sum() < 0.5 ? .max : depth + 1
        return 1 + fill(table, from: a, to: middle, along: leg, depth: next)
            + fill(table, from: middle, to: b, along: leg, depth: next)
    }

    private static func interpolate(_ table: UnsafeMutablePointer<UInt32>, from a: Knot, to b: Knot, rounding: Double) {
        let step: SIMD4<Double> = (b.levels - a.levels) / Double(max(b.index - a.index, 1))
        // In 16.16 fixed point, which the compiler turns into vectors.
        func fixed(_ level: Double) -> UInt32 { UInt32(truncatingIfNeeded: Int(level * 65536)) }
        let start: SIMD4<Double> = a.levels + rounding
        var red: UInt32 = fixed(start.x)
        var green: UInt32 = fixed(start.y)
        var blue: UInt32 = fixed(start.z)
        var alpha: UInt32 = fixed(start.w)
        let change: SIMD4<UInt32> = SIMD4(fixed(step.x), fixed(step.y), fixed(step.z), fixed(step.w))
        for index in a.index..<b.index + 1 {
            let opacity: UInt32 = alpha >> 16
            table[index] =
                min(red >> 16, opacity) | min(green >> 16, opacity) << 8 | min(blue >> 16, opacity) << 16 | opacity
                << 24
            red &+= change.x
            green = green &+ change.y
            blue = blue &+ change.z
            alpha = alpha &+ change.w
        }
    }

    private static func levels(_ color: Color, _ recipe: Recipe) -> SIMD4<Double> {
        SIMD4(color.red, color.green, color.blue, 1) * (color.alpha * recipe.opacity * 255)
    }
}
