import ShapeInterpreter
import ShapeLibrary
import ShapeScene
import ShapeText

/// What scripts can name without declaring it. It serves one thread at a time.
package final class Catalog {
    let table: BuiltinTable = Library.table
    /// In the order of the reference.
    let builtins: [Builtin] = Library.topics.flatMap(\.builtins)
    /// By the written name, which a property and a modifier may share.
    private lazy var byName: [String: [Builtin]] = Dictionary(grouping: builtins, by: \.writtenName)
    private(set) lazy var fontFamilies: [String] = FontLibrary.families
    private(set) lazy var suggestions: [(builtin: Builtin, suggestion: Suggestion)] = builtins.map {
        ($0, Suggestion($0))
    }
    private(set) lazy var colorNames: Set<String> = Set(Color.named.map { (name: String, _: Color) in name })

    package init() {}

    /// A member comes with its dot.
    func builtin(named name: String, isCalled: Bool) -> Builtin? {
        byName[name]?.first { $0.isCalled == isCalled } ?? byName[name]?.first
    }
}
