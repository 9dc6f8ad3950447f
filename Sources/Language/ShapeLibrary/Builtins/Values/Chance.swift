import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    static var chance: [Builtin] {
        [
            Builtin(
                .function, "random",
                "A number or an angle from `low` up to `high`, or `in` a range. The sequence starts anew in each frame, and follows `--seed`. With a key (a number, a string or a list of them) the value depends on the key and the seed alone.",
                example: "for i in 0..<50 { circle(radius: 4).position(random(0, 512), random(0, 512)) }"
            ) { parameters in
                let low = parameters.add("low", .scalar, default: "0")
                let high = parameters.add("high", .scalar(like: low), default: "1")
                let key = parameters.addTrailing("key", .randomKey.optional)
                let interval = parameters.add("in", .range.optional)
                return { call in
                    if let range = try call[interval] {
                        guard !call.isWritten(low), !call.isWritten(high) else {
                            throw Fault("'random' takes either 'in', or 'low' and 'high'")
                        }
                        guard range.low <= range.high else {
                            throw call.argument(interval).mustBe("a range that rises")
                        }
                        return try range.end(range.low).with(
                            range.low + (range.high - range.low) * call.draw(key).fraction)
                    }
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
                    return try least.with(least.number + (most - least.number) * call.draw(key).fraction)
                }
            },
            Builtin(
                .modifier, "randomElement", "One of the items, or nil if there are none. The key is as for `random`.",
                example: "circle().fill([red, green, blue].randomElement())"
            ) { parameters in
                let list = parameters.addReceiver(.unpaidItems)
                let key = parameters.add("key", .randomKey.optional)
                return { call in
                    let items: Items = try call[list]
                    let hash: Hash = try call.draw(key)
                    return items.isEmpty ? .nothing : items[hash.index(below: items.count)]
                }
            },
            Builtin(
                .modifier, "shuffled", "The items in a random order. The key is as for `random`.",
                example: "(1...5).shuffled()"
            ) { parameters in
                let list = parameters.addReceiver(.items)
                let key = parameters.add("key", .randomKey.optional)
                return { call in
                    let items: Items = try call[list]
                    try call.arena.charge(min(items.count, 1 << 48) * MemoryLayout<Value>.stride)
                    var order: [Value] = Array(items)
                    var hash: Hash = try call.draw(key)
                    for last in order.indices.dropFirst().reversed() {
                        hash.add(UInt64(last))
                        order.swapAt(last, hash.index(below: last + 1))
                    }
                    return try call.arena.list(order)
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

    /// The state from which `noise` hashes each corner.
    static func noiseHash(seed: UInt64) -> UInt64 { Hash(seed: ~seed).bits }

    /// Gradient noise, of which `CLaneKernels` has a twin. Its lattice is shifted off the whole numbers, where it
    /// would always be 0.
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

extension ParameterKind where Self == UncheckedKind {
    fileprivate static var randomKey: Self {
        dependent("a number, an angle, a string, a symbol, a point or a list of them")
    }
}

extension Call {
    /// From the key, or else from the next place in the frame's sequence.
    @inline(__always) fileprivate func draw(_ key: Parameter<OptionalKind<UncheckedKind>>) throws -> Hash {
        var hash: Hash = Hash(seed: stage.options.seed)
        if isNil(key) { hash.add(machine.nextDraw()) } else { try hash.add(key: argument(key), in: machine) }
        return hash
    }
}

/// SplitMix64's mixing, as a hash. Scripts' pictures depend on every bit of it.
private struct Hash {
    private(set) var bits: UInt64 = 0

    init(seed: UInt64) { add(seed) }

    var fraction: Double { Double(bits >> 11) * 0x1p-53 }

    func index(below count: Int) -> Int { Int(bits.multipliedFullWidth(by: UInt64(count)).high) }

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
