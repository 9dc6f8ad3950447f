struct HuffmanCode {
    private static let longest: Int = 15

    /// Reversed, since deflate fills bytes from their lowest bit but sends a code from its highest.
    let bits: UInt16
    let length: UInt8

    init(value: Int, length: Int) {
        bits = (0..<length).reduce(0) { $0 << 1 | UInt16(value >> $1 & 1) }
        self.length = UInt8(length)
    }

    /// The canonical code of each symbol. One that never occurs has length 0.
    static func codes(forCounts counts: [Int]) -> [HuffmanCode] {
        var counts: [Int] = counts
        // Decoders want a complete code, which takes two symbols.
        for symbol in 0..<2 { counts[symbol] = max(counts[symbol], 1) }
        var lengths: [Int] = depths(counts)
        while lengths.contains(where: { $0 > longest }) {
            counts = counts.map { ($0 + 3) / 4 }
            lengths = depths(counts)
        }
        var next: [Int] = [Int](repeating: 0, count: longest + 2)
        for length in lengths where length > 0 { next[length + 1] += 1 }
        for length in 1...longest { next[length] = (next[length - 1] + next[length]) * 2 }
        return lengths.map { (length: Int) in
            next[length] += 1
            return HuffmanCode(value: next[length] - 1, length: length)
        }
    }

    /// Joins the two lightest trees until one is left. Leaves and joined trees each queue up in order of weight.
    private static func depths(_ counts: [Int]) -> [Int] {
        let leaves: [Int] = counts.indices.filter { counts[$0] > 0 }.sorted { (counts[$0], $0) < (counts[$1], $1) }
        var weights: [Int] = leaves.map { counts[$0] }
        var parents: [Int] = [Int](repeating: 0, count: 2 * leaves.count - 1)
        var leaf: Int = 0
        var tree: Int = leaves.count
        while weights.count < parents.count {
            var sum: Int = 0
            for _ in 0..<2 {
                let takesLeaf: Bool = leaf < leaves.count && (tree == weights.count || weights[leaf] <= weights[tree])
                let child: Int = takesLeaf ? leaf : tree
                if takesLeaf { leaf += 1 } else { tree += 1 }
                sum += weights[child]
                parents[child] = weights.count
            }
            weights.append(sum)
        }
        var depths: [Int] = [Int](repeating: 0, count: parents.count)
        for node in (0..<parents.count - 1).reversed() { depths[node] = depths[parents[node]] + 1 }
        var result: [Int] = [Int](repeating: 0, count: counts.count)
        for (node, symbol) in leaves.enumerated() { result[symbol] = depths[node] }
        return result
    }
}
