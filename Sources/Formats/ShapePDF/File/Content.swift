/// Operators, with the objects that they name.
struct Content {
    var operators: Operators = Operators()
    private var used: [ObjectStore.Kind: Set<Int>] = [:]

    mutating func name(_ number: Int, as kind: ObjectStore.Kind) -> String {
        used[kind, default: []].insert(number)
        return "/R\(number)"
    }

    mutating func setState(_ number: Int) { operators.add(name(number, as: .state) + " gs") }
    mutating func draw(_ number: Int) { operators.add(name(number, as: .drawing) + " Do") }

    var resources: String {
        let lists: [String] = ObjectStore.Kind.allCases.compactMap { (kind: ObjectStore.Kind) in
            used[kind].map { "/\(kind.rawValue)<<\($0.sorted().map { "/R\($0) \($0) 0 R" }.joined())>>" }
        }
        return "/Resources<<\(lists.joined())>>"
    }
}
