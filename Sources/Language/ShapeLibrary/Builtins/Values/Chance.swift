import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    static var chance: [Builtin] {
        [
            Builtin(
                .function, "random",
                "A number or an angle from `low` up to `high`. The sequence starts anew in each frame, and follows `--seed`. With a key (a number, a string or a list of them) the value depends on the key and the seed alone.",
                example: "for i in 0..<50 { circle(radius: 4).position(random(0, 512), random(0, 512)) }"
            ) { parameters in
                let low = parameters.add("low", .scalar, default: "0")
                let high = parameters.add("high", .scalar(like: low), default: "1")
                let key = parameters.addTrailing(
                    "key", .dependent("a number, an angle, a string, a symbol, a point or a list of them").optional)
                return { call in
                    let least: Value = try call[low]
                    let most: Double = try call[high]
                    guard least.number <= most else {
                        throw call.argument(low).mustBe(
                            "at most 'high', which is \(most.source)", hint: "give both ends: random(0, 10)")
                    }
                    if least.number == most, !call.isWritten(high) {
                        call.warn(
                            "a lone argument of 'random' is 'low', so this is always 1", about: call.argument(low),
                            hint: "give both ends: random(0, 1)")
                    }
                    var hash: Hash = Hash(seed: call.stage.options.seed)
                    if call.isNil(key) {
                        hash.add(call.machine.nextDraw())
                    } else {
                        try hash.add(key: call.argument(key), in: call.machine)
                    }
                    return try least.with(least.number + (most - least.number) * hash.fraction)
                }
            },
            Builtin(
                .function, "noise",
                "Smooth noise in -1...1, with about one bump for each unit. It follows `--seed`.",
                example: "polyline((0...128).map { i in (4 * i, 256 + 100 * noise(i / 16, t)) })"
            ) { parameters in
                let x = parameters.add("x|point", .number.or(.point))
                let y = parameters.add("y", .number, default: "0")
                let z = parameters.addTrailing("z", .number, default: "0")
                return { call in
                    try call.machine.spend(Cost.noise)
                    let place: Point = try call.point(x, y)
                    return Value(noise(at: SIMD3(place.x, place.y, try call[z]), seed: call.stage.options.seed))
                }
            },
        ]
    }

    /// Gradient noise. Its lattice is shifted off the whole numbers, where it would always be 0.
    private static func noise(at place: SIMD3<Double>, seed: UInt64) -> Double {
        let shifted: SIMD3<Double> = place + SIMD3(0.318, 0.414, 0.577)
        let cell: SIMD3<Double> = shifted.rounded(.down)
        let inside: SIMD3<Double> = shifted - cell
        let slow: SIMD3<Double> = inside * (inside * 6 - 15) + 10
        let fade: SIMD3<Double> = inside * inside * inside * slow
        var total: Double = 0
        for corner in 0..<8 {
            var hash: Hash = Hash(seed: ~seed)
            var weight: Double = 1
            var slope: Double = 0
            for axis in 0..<3 { hash.add(cell[axis] + Double(corner >> axis & 1)) }
            for axis in 0..<3 {
                let side: Double = Double(corner >> axis & 1)
                weight *= side == 1 ? fade[axis] : 1 - fade[axis]
                slope += (inside[axis] - side) * (Double(hash.bits >> (16 * UInt64(axis)) & 0xFFFF) / 0x7FFF - 1)
            }
            total += weight * slope
        }
        // Typical values are far below the extremes, so they are spread, and then held softly within the range.
        return 2.2 * total / (1 + 4.84 * total * total).squareRoot()
    }
}

/// SplitMix64's mixing, as a hash. Scripts' pictures depend on every bit of it.
private struct Hash {
    private(set) var bits: UInt64 = 0

    init(seed: UInt64) { add(seed) }

    var fraction: Double { Double(bits >> 11) * 0x1p-53 }

    mutating func add(_ word: UInt64) {
        bits = (bits ^ word) &+ 0x9E37_79B9_7F4A_7C15
        bits = (bits ^ bits >> 30) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
        bits ^= bits >> 31
    }

    /// Adding 0 makes -0 the same as 0.
    mutating func add(_ number: Double) { add((number + 0).bitPattern) }

    mutating func add(key: Argument, in machine: Machine) throws {
        if key.value.isScalar {
            add(UInt64.max)
            add(key.value.number)
        } else if let text = key.value.string ?? key.value.symbol {
            try machine.spend(text.utf8.count / Cost.hashedBytesPerStep)
            add(UInt64.max - 1)
            add(UInt64(truncatingIfNeeded: Value.hash(ofSymbol: text)))
        } else if let items = key.value.list.map(Array.init) ?? key.value.point.map({ [Value($0.x), Value($0.y)] }) {
            try machine.spend(Cost.keyList + items.count * Cost.item)
            add(UInt64.max - 2 - UInt64(items.count))
            for item in items { try add(key: key.part(item), in: machine) }
        } else {
            throw key.mustBe("a number, a string or a list of them")
        }
    }
}
