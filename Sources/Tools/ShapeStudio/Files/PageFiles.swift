import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// All that the page loads: its own files, which are built into the program, and the system's CodeMirror.
struct PageFiles: Sendable {
    /// Package.swift lists them too.
    private static let own: [String: [UInt8]] = [
        "base/dom.js": PackageResources.dom_js,
        "base/events.js": PackageResources.events_js,
        "base/numbers.js": PackageResources.numbers_js,
        "base/server.js": PackageResources.server_js,
        "bindings.js": PackageResources.bindings_js,
        "editor/colouring.js": PackageResources.colouring_js,
        "editor/completion.js": PackageResources.completion_js,
        "editor/editor.js": PackageResources.editor_js,
        "editor/filebar.js": PackageResources.filebar_js,
        "editor/literals.js": PackageResources.literals_js,
        "editor/mode.js": PackageResources.mode_js,
        "editor/problems.js": PackageResources.problems_js,
        "icon.svg": PackageResources.icon_svg,
        "index.html": PackageResources.index_html,
        "main.js": PackageResources.main_js,
        "panels/controls.js": PackageResources.controls_js,
        "panels/export.js": PackageResources.export_js,
        "panels/fields.js": PackageResources.fields_js,
        "panels/gallery.js": PackageResources.gallery_js,
        "panels/keys.js": PackageResources.keys_js,
        "panels/splitter.js": PackageResources.splitter_js,
        "script/file.js": PackageResources.file_js,
        "script/files.js": PackageResources.files_js,
        "script/gesture.js": PackageResources.gesture_js,
        "script/scene.js": PackageResources.scene_js,
        "stage/dragging.js": PackageResources.dragging_js,
        "stage/selection.js": PackageResources.selection_js,
        "stage/stage.js": PackageResources.stage_js,
        "stage/trail.js": PackageResources.trail_js,
        "stage/viewport.js": PackageResources.viewport_js,
        "styles/controls.css": PackageResources.controls_css,
        "styles/frame.css": PackageResources.frame_css,
        "styles/gallery.css": PackageResources.gallery_css,
        "styles/source.css": PackageResources.source_css,
        "styles/stage.css": PackageResources.stage_css,
        "styles/theme.css": PackageResources.theme_css,
        "styles/timeline.css": PackageResources.timeline_css,
        "timeline/playhead.js": PackageResources.playhead_js,
        "timeline/strip.js": PackageResources.strip_js,
        "timeline/track.js": PackageResources.track_js,
        "timeline/transport.js": PackageResources.transport_js,
        "workbench.js": PackageResources.workbench_js,
    ]
    private static let codeMirror: [String] = [
        "lib/codemirror.js", "lib/codemirror.css", "addon/hint/show-hint.js", "addon/hint/show-hint.css",
        "addon/dialog/dialog.js", "addon/dialog/dialog.css", "addon/search/searchcursor.js", "addon/search/search.js",
        "addon/edit/matchbrackets.js", "addon/edit/closebrackets.js", "addon/comment/comment.js",
        "addon/selection/active-line.js",
    ]
    private static let types: [String: String] = [
        "html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml",
    ]

    private var files: [String: [UInt8]] = PageFiles.own

    /// CodeMirror's parts are joined into `codemirror.js` and `codemirror.css`.
    init() throws(EngineError) {
        let folder: String = environmentVariable("SHAPE_CODEMIRROR") ?? "/usr/share/javascript/codemirror"
        for name in PageFiles.codeMirror {
            let path: String = FilePath.join(folder, name)
            do {
                files["codemirror." + FilePath.extension(of: name), default: []] +=
                    try FileSystem.read(path, limit: 16 << 20) + "\n".utf8
            } catch {
                throw EngineError(
                    "the studio needs CodeMirror 5, and cannot read '\(path)': \(error)",
                    hint: "install libjs-codemirror, or set SHAPE_CODEMIRROR to CodeMirror's folder", cause: .system)
            }
        }
    }

    func response(for path: String) throws(Refusal) -> Response {
        let name: String = path.isEmpty ? "index.html" : path
        guard let bytes = files[name], let type = PageFiles.types[FilePath.extension(of: name)] else {
            throw Refusal(.missing, "the studio has no such page")
        }
        return Response(type: type + "; charset=utf-8", parts: [bytes])
    }
}
