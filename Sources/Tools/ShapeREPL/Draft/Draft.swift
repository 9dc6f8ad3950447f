import ShapeAnalysis
import ShapeEngine
import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax
import ShapeSystem

/// The growing script. It is a value, so an entry is tried on a copy.
struct Draft {
    /// What messages call the script. Its lines are numbered as in `:list`.
    static let name: String = "<script>"

    static let builtins: Set<String> = Set(Library.topics.flatMap(\.builtins).map(\.writtenName))

    static let builtinFunctions: Set<String> = Set(
        Library.topics.flatMap(\.builtins).compactMap { if case .function = $0.form { $0.name } else { nil } })

    /// The built-ins whose first argument is a path.
    static let fileReaders: Set<String> = ["image", "svg", "csv", "json"]

    /// A marker counts too, since it belongs in the script though it gives nothing.
    private static let graphicMakers: Set<String> = Set(
        Library.topics.filter { ["Shapes", "Paths", "Containers"].contains($0.title) }.flatMap(\.builtins).map(\.name)
            + ["text", "image", "svg", "reader", "connector", "marker", Name.builtinPrefix + "path"])

    var items: [Item] = []
    /// Comments that wait for the next statement.
    var tail: String = ""
    /// From `:set` and `-D`.
    var parameters: [String: String] = [:]
    /// The file that it was loaded from.
    var origin: String?
    private var shebang: String = ""

    init(parameters: [String: String]) { self.parameters = parameters }

    /// Takes a whole script as it stands.
    mutating func replaceText(with entry: Entry) {
        items = entry.items
        tail = entry.tail
        shebang = entry.shebang
    }

    var text: String {
        var text: String = shebang
        for item in items {
            text += item.lead
            // A symbol would read as a modifier of the line above.
            text += item.code.utf8.first == UInt8(ascii: ".") ? ";" + item.code : item.code
            text += "\n"
        }
        return text + tail
    }

    /// What its paths are relative to.
    var folder: String { origin.map(FilePath.folder) ?? "." }

    var names: Set<String> { Set(items.lazy.flatMap(\.names)) }

    var parameterNames: [String] { items.filter { $0.kind == .parameter }.flatMap(\.names) }

    var hasPicture: Bool { items.contains { $0.kind == .scene || $0.effects.mayDraw } }

    /// Whether a statement that gives nothing now could give a graphic at another time, as `during` does.
    func canGiveGraphic(at index: Int) -> Bool {
        (needs(of: index) + [index]).contains {
            items[$0].kind == .import || !items[$0].uses.isDisjoint(with: Draft.graphicMakers)
        }
    }

    /// The names whose values may be or give graphics.
    var graphicGivers: Set<String> {
        var users: [String: [String]] = [:]
        for item in items {
            for name in item.uses { users[name, default: []] += item.names + item.effects.writes }
        }
        var givers: Set<String> = Draft.graphicMakers
        if items.contains(where: { $0.kind == .import }) {
            givers.formUnion(Set(users.keys).subtracting(names).subtracting(Draft.builtins))
        }
        var open: [String] = Array(givers)
        while let name = open.popLast() { open += (users[name] ?? []).filter { givers.insert($0).inserted } }
        return givers
    }

    /// The statements that one needs, directly or not, in order.
    func needs(of index: Int) -> [Int] {
        var providers: [String: [Int]] = [:]
        for (place, item) in items.enumerated() {
            for name in item.names + item.effects.writes { providers[name, default: []].append(place) }
        }
        let imports: [Int] = items.indices.filter { items[$0].kind == .import }
        var found: Set<Int> = [index]
        var open: [Int] = [index]
        while let next = open.popLast() {
            for name in items[next].uses {
                let others: [Int]? =
                    Draft.sceneReaders.contains(name)
                    ? providers[Item.sceneName] : Draft.builtins.contains(name) ? nil : imports
                open += (providers[name] ?? others ?? []).filter { found.insert($0).inserted }
            }
        }
        return found.subtracting([index]).sorted()
    }

    /// The built-ins that may not be read above `scene`.
    static let sceneReaders: Set<String> = [
        "bounds", "measure", ".tight", "pathLength", "pointAlong", "angleAlong", "simulate", "canvas", "duration",
        "fps", "phase", "frame",
    ]

    /// Places what lies in `source` as it was written there, and the rest as `:list` numbers it.
    func locating(_ error: EngineError, in source: SourceFile?) -> EngineError {
        EngineError(error.diagnostics.map { $0.movingLocations { locate($0, in: source) } }, cause: error.cause)
    }

    private func locate(_ place: SourceDiagnostic.Location, in source: SourceFile?) -> SourceDiagnostic.Location {
        guard place.file == Draft.name, let source else { return place }
        var line: Int = 1 + shebang.lineEnds
        for item in items {
            let first: Int = line + item.lead.lineEnds
            line = first + item.code.lineEnds + 1
            guard item.source === source, (first..<line).contains(place.line) else { continue }
            let start: Location = source.location(of: item.span)
            var moved: Location = source.location(of: source.span(ofLine: start.line + place.line - first))
            let shift: Int = place.line == first ? start.column - (item.code.hasPrefix(".") ? 2 : 1) : 0
            moved.column = place.column + shift
            moved.endColumn = place.endColumn + shift
            return SourceDiagnostic.Location(moved)
        }
        return place
    }
}
