/// What a PNG row stores its bytes as differences from.
enum RowFilter: UInt8, CaseIterable {
    case none = 0
    case left = 1
    case up = 2
    case paeth = 4

    /// With no filter given, each row takes the one that leaves the smallest differences.
    static func apply(_ fixed: RowFilter?, to rows: PixelRows, output: UnsafeMutablePointer<UInt8>) {
        // Two rows, each after zeros that stand for the pixels left of the picture.
        let count: Int = rows.storedRowSize - 1
        let scratch: UnsafeMutablePointer<UInt8> = .allocate(capacity: 2 * (count + 8))
        defer { scratch.deallocate() }
        scratch.initialize(repeating: 0, count: 2 * (count + 8))
        var row: UnsafeMutablePointer<UInt8> = scratch + 4
        var above: UnsafeMutablePointer<UInt8> = row + count + 8
        if rows.hasRowAbove { rows.pack(row: -1, into: above) }
        for y in 0..<rows.height {
            rows.pack(row: y, into: row)
            let target: UnsafeMutablePointer<UInt8> = output + y * rows.storedRowSize + 1
            var best: (filter: RowFilter, cost: UInt32) = (fixed ?? .none, .max)
            for filter in allCases where fixed == nil {
                filter.write(row, above: above, count: count, channels: rows.channels, to: target)
                var cost: UInt32 = 0
                for index in 0..<count { cost &+= UInt32(Int8(bitPattern: target[index]).magnitude) }
                if cost < best.cost { best = (filter, cost) }
            }
            target[-1] = best.filter.rawValue
            best.filter.write(row, above: above, count: count, channels: rows.channels, to: target)
            swap(&row, &above)
        }
    }

    private func write(
        _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, count: Int, channels: Int,
        to target: UnsafeMutablePointer<UInt8>
    ) {
        let left: UnsafePointer<UInt8> = row - channels
        let corner: UnsafePointer<UInt8> = above - channels
        switch self {
        case .none: target.update(from: row, count: count)
        case .left: for index in 0..<count { target[index] = row[index] &- left[index] }
        case .up: for index in 0..<count { target[index] = row[index] &- above[index] }
        case .paeth:
            for index in 0..<count {
                target[index] = row[index] &- Self.guess(left[index], above[index], corner[index])
            }
        }
    }

    /// The neighbour that is nearest to left + up − corner.
    private static func guess(_ left: UInt8, _ up: UInt8, _ corner: UInt8) -> UInt8 {
        let across: Int16 = Int16(up) &- Int16(corner)
        let down: Int16 = Int16(left) &- Int16(corner)
        let other: UInt8 = down.magnitude <= (across &+ down).magnitude ? up : corner
        return across.magnitude <= min(down.magnitude, (across &+ down).magnitude) ? left : other
    }
}
