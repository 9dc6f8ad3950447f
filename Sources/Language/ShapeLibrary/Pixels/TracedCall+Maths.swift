import ShapeGeometry
import ShapeInterpreter
import ShapeLanes
import ShapeScene

extension TracedCall {
    func maths(_ name: String) throws -> Value? {
        switch name {
        case "sin": try value(kind(0) == .angle ? direction(degrees: scalar(0))[1] : number(0).sine)
        case "cos": try value(kind(0) == .angle ? direction(degrees: scalar(0))[0] : number(0).cosine)
        case "tan": try value(tangent())
        case "asin": try value(each(name, withinOne(), steps: 16) { x, _ in PortableMath.asin(x) } / .pi * 180, .angle)
        case "acos": try value(each(name, withinOne(), steps: 16) { x, _ in PortableMath.acos(x) } / .pi * 180, .angle)
        case "atan": try angle(y: number(0), x: graph.constant(1))
        case "atan2": try angle(y: number(0), x: number(1))
        case "sqrt": try value(number(0).squareRoot)
        case "exp": try value(each(name, number(0)) { x, _ in PortableMath.exp(x) })
        case "log": try value(each(name, number(0), steps: 16) { x, _ in PortableMath.log(x) })
        case "log2": try value(each(name, number(0), steps: 48) { x, _ in Library.logarithm(of: x, base: 2) })
        case "log10": try value(each(name, number(0), steps: 48) { x, _ in Library.logarithm(of: x, base: 10) })
        case "pow":
            try value(
                number(1).constant == 2
                    ? number(0) * number(0) : each(name, number(0), number(1), steps: 32) { PortableMath.pow($0, $1) })
        case "hypot": try value(length([number(0), number(1)]))
        case "abs": try value(scalar(0).magnitude, kind(0))
        case "sign": try value(scalar(0).isAbove(0) - scalar(0).isBelow(graph.constant(0)))
        case "floor": try value(number(0).floor)
        case "ceil": try value(-(-number(0)).floor)
        case "round": try value(each(name, number(0), steps: 2) { x, _ in x.rounded() })
        case "fract": try value((number(0) - number(0).floor).least(graph.constant(1.0.nextDown)))
        case "min", "max": try extreme(isLargest: name == "max")
        case "clamp":
            try value(scalar(1).most(scalar(0)).least(scalar(2)).provided(scalar(2).isBelow(scalar(1)).not), kind(0))
        case "smoothstep": try value(smoothStep())
        case "lerp": try blend(argument(0), argument(1), number(2))
        case "remap": try remapped()
        case "noise": try value(noise())
        default: nil
        }
    }

    private func withinOne() throws -> Lane { try number(0).provided(number(0).magnitude.isAbove(1).not) }

    private func tangent() throws -> Lane {
        guard kind(0) == .angle else { return try number(0).sine / number(0).cosine }
        let unit: [Lane] = direction(degrees: try scalar(0))
        return unit[1] / unit[0]
    }

    private func extreme(isLargest: Bool) throws -> Value? {
        let all: [Lane] = try call.allValues.indices.map(scalar)
        return all.count < 2
            ? nil : try value(all.dropFirst().reduce(all[0]) { isLargest ? $0.most($1) : $0.least($1) }, kind(0))
    }

    private func smoothStep() throws -> Lane {
        let (start, end, place): (Lane, Lane, Lane) = try (scalar(0), scalar(1), scalar(2))
        let u: Lane = start.equals(end).select(place.isBelow(start).not, ((place - start) / (end - start)).clamped)
        return u * u * (3 - u * 2)
    }

    private func remapped() throws -> Value? {
        guard let source = argument(1).range, let target = argument(2).range, source.isOfAngles == (kind(0) == .angle)
        else { return nil }
        return try blend(
            target.end(target.low), target.end(target.high), (scalar(0) - source.low) / (source.high - source.low))
    }

    private func blend(_ from: Value, _ to: Value, _ progress: Lane) throws -> Value? {
        let kind: Value.Kind = tracer.kind(of: from)
        let (a, b): ([Lane], [Lane]) = try (tracer.lanes(of: from, as: kind), tracer.lanes(of: to, as: kind))
        func sum(_ a: [Lane], _ b: [Lane]) -> [Lane] { zip(a, b).map { $0 * (1 - progress) + 0 + $1 * progress } }
        switch kind {
        case .number, .angle: return try value(progress.equals(1).select(b[0], a[0] + (b[0] - a[0]) * progress), kind)
        case .point: return try tracer.value(kind, ending(sum(a, b), from: a, to: b, progress))
        case .color:
            let mixed: [Lane] = color(of: sum(components(of: a, in: .oklab), components(of: b, in: .oklab)), in: .oklab)
            return try tracer.value(kind, ending(mixed, from: a, to: b, progress))
        default: return nil
        }
    }

    /// Exactly `from` at 0, and exactly `to` at 1.
    func ending(_ between: [Lane], from: [Lane], to: [Lane], _ progress: Lane) -> [Lane] {
        between.indices.map { progress.equals(0).select(from[$0], progress.equals(1).select(to[$0], between[$0])) }
    }

    private func noise() throws -> Lane {
        guard kind(0) != .point || call.argument(inSlot: 1).span == nil else { throw Tracer.refusal }
        let place: [Lane] = try kind(0) == .point ? lanes(0, .point) : [number(0), number(1)]
        return try place[0].noise(place[1], number(2), hash: Library.noiseHash(seed: call.stage.options.seed))
    }

    func geometry(_ name: String) throws -> Value? {
        func point(_ index: Int) throws -> [Lane] { try lanes(index, .point) }
        switch name {
        case ".x": return try value(point(0)[0])
        case ".y": return try value(point(0)[1])
        case ".length": return try value(length(point(0)))
        case ".angle": return try angle(y: point(0)[1], x: point(0)[0])
        case "distance": return try value(length(zip(point(0), point(1)).map(-)))
        case "dot": return try value(point(0)[0] * point(1)[0] + point(0)[1] * point(1)[1])
        case "cross": return try value(point(0)[0] * point(1)[1] - point(0)[1] * point(1)[0])
        case "polar":
            return try tracer.value(.point, direction(degrees: lanes(1, .angle)[0]).map { try number(0) * $0 })
        case ".normalized": return try tracer.value(.point, normalized(point(0)))
        case ".limited":
            let (vector, most): ([Lane], Lane) = try (
                point(0), number(1).provided(number(1).isBelow(graph.constant(0)).not)
            )
            return try tracer.value(
                .point, zip(vector, normalized(vector)).map { most.isBelow(length(vector)).select($1 * most, $0) })
        case ".rotated":
            let (vector, turn): ([Lane], [Lane]) = try (point(0), direction(degrees: lanes(1, .angle)[0]))
            return try tracer.value(
                .point, [turn[0] * vector[0] + -turn[1] * vector[1], turn[1] * vector[0] + turn[0] * vector[1]])
        default: return nil
        }
    }

    private func normalized(_ point: [Lane]) -> [Lane] {
        let parts: [Lane] = graph.call("normalized", point) { (given: SIMD4<Double>) in
            let unit: Point = Point(given.x, given.y).direction ?? .zero
            return SIMD4(unit.x, unit.y, 0, 0)
        }
        return [parts[0], parts[1]]
    }
}
