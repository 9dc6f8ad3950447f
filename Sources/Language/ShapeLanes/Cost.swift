internal import CLaneKernels

/// What one pixel's share of each instruction costs. A script that passes its limits depends on these, so they do not change.
enum Cost {
    static var pricePerStep: Int { 128 }
    /// For a whole batch, to look at an instruction.
    static var instruction: Int { 4 }
    /// To make a number of a table, besides its operation.
    static var tabling: Int { 4 }
    static var painting: Int { 6 }

    static func price(of operation: LaneOperation) -> Int {
        switch operation {
        case .add, .subtract, .multiply, .less, .equal, .select, .least, .most, .clamp, .magnitude, .floor: 1
        case .divide, .squareRoot: 2
        case .sine, .cosine: 8
        case .cubeRoot: 12
        case .noise: 64
        }
    }
}
