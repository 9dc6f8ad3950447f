import ShapeEditing
import ShapeEngine
import ShapeLibrary
import ShapeSystem

/// What is kept for one open page. It is all a cache: the page holds the texts, and can load them again.
final class Tab: Sendable {
    struct Scene: Sendable {
        let id: Int
        let source: ScriptText
        let script: LoadedScript
    }

    struct Export: Sendable {
        var done: Int = 0
        var total: Int = 0
        var file: TemporaryFile?
    }

    let loading: Lane = Lane()
    let stage: Lane = Lane()
    let picking: Lane = Lane()
    let strip: Lane = Lane()
    let trail: Lane = Lane()
    let watching: Lane = Lane()
    let exporting: Lane = Lane()
    let catalog: Monitor<Catalog?> = Monitor(nil)
    let export: Monitor<Export> = Monitor(Export())
    /// What the latest load has read, even if it failed.
    let inputs: Monitor<Dependencies?> = Monitor(nil)
    /// Requests for the one before the latest may still be on their way.
    private let scenes: Monitor<[Scene]> = Monitor([])

    func keep(_ scene: Scene) { scenes.update { $0 = $0.suffix(1) + [scene] } }

    func scene(id: Int?) throws(Refusal) -> Scene {
        guard let scene = scenes.update({ $0.first { $0.id == id } }) else {
            throw Refusal(.gone, "that scene is no longer loaded")
        }
        return scene
    }

    func withCatalog<Output>(_ body: (Catalog) throws -> Output) throws -> Output {
        try catalog.update { (kept: inout Catalog?) in
            let catalog: Catalog = kept ?? Catalog()
            kept = catalog
            return try body(catalog)
        }
    }

    func close() {
        for lane in [loading, stage, picking, strip, trail, watching, exporting] { lane.interrupt() }
    }
}

/// The pages that have asked most recently.
final class Tabs: Sendable {
    private static let most: Int = 8

    private let open: Monitor<[(name: String, tab: Tab)]> = Monitor([])

    subscript(name: String) -> Tab {
        open.update { (open: inout [(name: String, tab: Tab)]) in
            let tab: Tab = open.firstIndex { $0.name == name }.map { open.remove(at: $0).tab } ?? Tab()
            if open.count == Tabs.most { open.removeFirst().tab.close() }
            open.append((name, tab))
            return tab
        }
    }

    func close(_ name: String) {
        open.update { (open: inout [(name: String, tab: Tab)]) in
            if let index = open.firstIndex(where: { $0.name == name }) { open.remove(at: index).tab.close() }
        }
    }
}
