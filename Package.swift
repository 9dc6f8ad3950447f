// swift-tools-version: 6.0
import PackageDescription

/// The folders of `Sources`. A module uses only those of its own group and of earlier ones.
enum Group: String {
    case base = "Base"
    case scene = "Scene"
    case formats = "Formats"
    case language = "Language"
    case engine = "Engine"
    case tools = "Tools"
}

/// A file must import the module of each member that it uses, so that the imports show all that a module depends on.
func module(
    _ name: String, in group: Group, uses dependencies: [Target.Dependency], embedding files: [String] = [],
    excluding others: [String] = []
) -> Target {
    .target(
        name: name, dependencies: dependencies, path: "Sources/\(group.rawValue)/\(name)",
        exclude: others, resources: files.map(Resource.embedInCode),
        swiftSettings: name.hasPrefix("Shape") ? [.enableUpcomingFeature("MemberImportVisibility")] : nil)
}

func systemLibrary(_ name: String, pkgConfig: String?, apt: String, brew: String) -> Target {
    .systemLibrary(
        name: name, path: "Sources/Base/CLibraries/\(name)", pkgConfig: pkgConfig,
        providers: [.apt([apt]), .brew([brew])])
}

/// Those with no `pkgConfig` are not linked, but loaded through `Loading.h`.
/// libimagequant and readline are under the GPL, so `ShapeKit` must not depend on them.
let libraries: [Target] = [
    systemLibrary("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
    systemLibrary("CPNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
    systemLibrary("CJPEG", pkgConfig: "libjpeg", apt: "libjpeg-dev", brew: "jpeg-turbo"),
    systemLibrary("CLCMS", pkgConfig: "lcms2", apt: "liblcms2-dev", brew: "little-cms2"),
    systemLibrary("CHarfBuzz", pkgConfig: nil, apt: "libharfbuzz-dev", brew: "harfbuzz"),
    systemLibrary("CFontconfig", pkgConfig: nil, apt: "libfontconfig-dev", brew: "fontconfig"),
    systemLibrary("CFreeType", pkgConfig: "freetype2", apt: "libfreetype-dev", brew: "freetype"),
    systemLibrary("CFriBidi", pkgConfig: "fribidi", apt: "libfribidi-dev", brew: "fribidi"),
    systemLibrary("CJansson", pkgConfig: "jansson", apt: "libjansson-dev", brew: "jansson"),
    systemLibrary("CExpat", pkgConfig: "expat", apt: "libexpat1-dev", brew: "expat"),
    systemLibrary("CZlib", pkgConfig: "zlib", apt: "zlib1g-dev", brew: "zlib"),
    systemLibrary("CImageQuant", pkgConfig: nil, apt: "libimagequant-dev", brew: "libimagequant"),
    systemLibrary("CReadline", pkgConfig: nil, apt: "libreadline-dev", brew: "readline"),
]

let base: [Target] = [
    .target(
        name: "Libc", path: "Sources/Base/Libc", linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
    module("ShapeSystem", in: .base, uses: ["Libc"]),
    module("ShapeStrings", in: .base, uses: ["CJansson", "ShapeSystem"]),
    module("ShapeGeometry", in: .base, uses: []),
]

let scene: [Target] = [
    module("ShapeScene", in: .scene, uses: ["ShapeGeometry"]),
    module("ShapeTracks", in: .scene, uses: ["ShapeGeometry", "ShapeScene"]),
    module("ShapeMotion", in: .scene, uses: ["ShapeGeometry"]),
    module("CBreakShim", in: .scene, uses: []),
    module(
        "ShapeText", in: .scene,
        uses: [
            "CBreakShim", "CFontconfig", "CFreeType", "CFriBidi", "CHarfBuzz", "ShapeGeometry", "ShapeScene",
            "ShapeStrings", "ShapeSystem",
        ]),
    .target(name: "CClipperShim", path: "Sources/Scene/CClipperShim", linkerSettings: [.linkedLibrary("polyclipping")]),
    module("ShapeBooleans", in: .scene, uses: ["CClipperShim", "ShapeGeometry", "ShapeScene"]),
    module(
        "ShapeLayout", in: .scene, uses: ["ShapeBooleans", "ShapeGeometry", "ShapeScene", "ShapeSystem", "ShapeText"]),
]

let formats: [Target] = [
    module("CTimeShim", in: .formats, uses: []),
    module("CImageShim", in: .formats, uses: ["CPNG", "CJPEG", "CLCMS"]),
    module("ShapeData", in: .formats, uses: ["CJansson", "CTimeShim", "Libc", "ShapeGeometry", "ShapeStrings"]),
    module("ShapeCodecs", in: .formats, uses: ["CDeflate", "CImageShim", "CZlib", "ShapeScene", "ShapeSystem"]),
    module("CMovieKernels", in: .formats, uses: []),
    module("CRasterKernels", in: .formats, uses: []),
    module("ShapeRaster", in: .formats, uses: ["CRasterKernels", "ShapeGeometry", "ShapeScene", "ShapeSystem"]),
    module(
        "ShapeSVGImport", in: .formats, uses: ["CExpat", "ShapeCodecs", "ShapeGeometry", "ShapeScene", "ShapeStrings"]),
    module("ShapeBaking", in: .formats, uses: ["ShapeCodecs", "ShapeGeometry", "ShapeRaster", "ShapeScene"]),
    module(
        "ShapeSVG", in: .formats, uses: ["ShapeBaking", "ShapeGeometry", "ShapeScene", "ShapeStrings", "ShapeTracks"]),
    module(
        "ShapeLottie", in: .formats,
        uses: ["ShapeBaking", "ShapeCodecs", "ShapeGeometry", "ShapeScene", "ShapeStrings", "ShapeTracks"]),
    module(
        "ShapePDF", in: .formats, uses: ["ShapeBaking", "ShapeCodecs", "ShapeGeometry", "ShapeScene", "ShapeStrings"]),
    module(
        "ShapeMovies", in: .formats,
        uses: ["CImageQuant", "CMovieKernels", "Libc", "ShapeCodecs", "ShapeScene", "ShapeSystem"]),
]

let language: [Target] = [
    module("ShapeSyntax", in: .language, uses: ["ShapeStrings"]),
    module("ShapeAnalysis", in: .language, uses: ["ShapeSyntax"]),
    module("CLaneKernels", in: .language, uses: []),
    module("ShapeLanes", in: .language, uses: ["CLaneKernels", "ShapeSystem"]),
    module(
        "ShapeInterpreter", in: .language,
        uses: ["ShapeAnalysis", "ShapeGeometry", "ShapeLanes", "ShapeScene", "ShapeSyntax", "ShapeSystem"]),
    module(
        "ShapeLibrary", in: .language,
        uses: [
            "ShapeAnalysis", "ShapeBooleans", "ShapeCodecs", "ShapeData", "ShapeGeometry", "ShapeInterpreter",
            "ShapeLanes",
            "ShapeLayout",
            "ShapeMotion", "ShapeSVGImport", "ShapeScene", "ShapeStrings", "ShapeSyntax", "ShapeSystem", "ShapeText",
        ]),
]

let engine: [Target] = [
    module(
        "ShapeEngine", in: .engine,
        uses: [
            "ShapeAnalysis", "ShapeBaking", "ShapeCodecs", "ShapeGeometry", "ShapeInterpreter", "ShapeLayout",
            "ShapeLibrary", "ShapeLottie", "ShapePDF", "ShapeRaster",
            "ShapeSVG", "ShapeScene", "ShapeStrings", "ShapeSyntax", "ShapeSystem",
        ]),
    module(
        "ShapeExport", in: .engine,
        uses: [
            "ShapeCodecs", "ShapeData", "ShapeEngine", "ShapeInterpreter", "ShapeLibrary", "ShapeMovies", "ShapeScene",
            "ShapeStrings",
            "ShapeSyntax", "ShapeSystem",
        ]),
    module(
        "ShapeKit", in: .engine,
        uses: [
            "ShapeCodecs", "ShapeEngine", "ShapeInterpreter", "ShapeLibrary", "ShapeScene", "ShapeSyntax",
            "ShapeSystem",
        ]),
]

/// `PageFiles` serves each under its path.
let studioPage: [String] = [
    "base/dom.js", "base/events.js", "base/numbers.js", "base/server.js", "bindings.js", "editor/colouring.js",
    "editor/completion.js", "editor/editor.js", "editor/filebar.js", "editor/literals.js", "editor/mode.js",
    "editor/problems.js", "icon.svg", "index.html", "main.js", "panels/controls.js", "panels/export.js",
    "panels/fields.js", "panels/gallery.js", "panels/keys.js", "panels/splitter.js", "script/file.js",
    "script/files.js", "script/gesture.js", "script/scene.js", "stage/dragging.js", "stage/selection.js",
    "stage/stage.js", "stage/trail.js", "stage/viewport.js", "styles/controls.css", "styles/frame.css",
    "styles/gallery.css", "styles/source.css", "styles/stage.css", "styles/theme.css", "styles/timeline.css",
    "timeline/playhead.js", "timeline/strip.js", "timeline/track.js", "timeline/transport.js", "workbench.js",
]

let tools: [Target] = [
    module(
        "ShapeTerminal", in: .tools,
        uses: ["Libc", "ShapeCodecs", "ShapeEngine", "ShapeScene", "ShapeStrings", "ShapeSyntax", "ShapeSystem"]),
    module("ShapeJSON", in: .tools, uses: ["CJansson", "ShapeData", "ShapeStrings", "ShapeSyntax"]),
    module(
        "ShapeEditing", in: .tools,
        uses: [
            "Libc", "ShapeAnalysis", "ShapeData", "ShapeEngine", "ShapeInterpreter", "ShapeLibrary", "ShapeScene",
            "ShapeStrings",
            "ShapeSyntax", "ShapeSystem", "ShapeText",
        ]),
    module(
        "ShapeLanguageServer", in: .tools,
        uses: [
            "ShapeData", "ShapeEditing", "ShapeEngine", "ShapeInterpreter", "ShapeJSON", "ShapeLibrary", "ShapeScene",
            "ShapeStrings", "ShapeSyntax",
            "ShapeSystem",
        ]),
    module("CServerShim", in: .tools, uses: []),
    module(
        "ShapeStudio", in: .tools,
        uses: [
            "CServerShim", "Libc", "ShapeData", "ShapeEditing", "ShapeEngine", "ShapeExport", "ShapeGeometry",
            "ShapeInterpreter", "ShapeJSON", "ShapeLibrary", "ShapeRaster", "ShapeScene", "ShapeStrings", "ShapeSyntax",
            "ShapeSystem",
        ], embedding: studioPage.map { "Page/" + $0 }, excluding: ["Page/tsconfig.json", "Page/types.d.ts"]),
    module(
        "ShapeREPL", in: .tools,
        uses: [
            "CReadline", "Libc", "ShapeAnalysis", "ShapeEditing", "ShapeEngine", "ShapeInterpreter", "ShapeLibrary",
            "ShapeScene",
            "ShapeStrings", "ShapeSyntax", "ShapeSystem", "ShapeTerminal",
        ]),
    module(
        "ShapeCLI", in: .tools,
        uses: [
            "Libc", "ShapeCodecs", "ShapeEditing", "ShapeEngine", "ShapeExport", "ShapeGeometry", "ShapeInterpreter",
            "ShapeJSON", "ShapeLanguageServer",
            "ShapeLibrary", "ShapeREPL", "ShapeScene", "ShapeStrings", "ShapeStudio", "ShapeSyntax", "ShapeSystem",
            "ShapeTerminal",
        ]),
    .executableTarget(name: "shape", dependencies: ["Libc", "ShapeCLI", "ShapeSystem"], path: "Sources/Tools/shape"),
]

let checks: [Target] = [
    .executableTarget(
        name: "shape-stages",
        dependencies: ["Libc", "ShapeCodecs", "ShapeEngine", "ShapeLibrary", "ShapeScene", "ShapeSystem"],
        path: "Benchmarks/Stages"),
    .target(name: "TestSupport", dependencies: ["ShapeScene"], path: "Tests/TestSupport"),
    .target(
        name: "FuzzTargets",
        dependencies: [
            "ShapeAnalysis", "ShapeBaking", "ShapeCodecs", "ShapeData", "ShapeEditing", "ShapeGeometry",
            "ShapeInterpreter", "ShapeLayout",
            "ShapeLibrary", "ShapeLottie", "ShapePDF",
            "ShapeRaster", "ShapeSVG", "ShapeSVGImport", "ShapeScene", "ShapeStrings", "ShapeSyntax", "ShapeSystem",
            "ShapeText",
        ], path: "Tests/Fuzzing/Targets"),
    .testTarget(name: "ShapeSystemTests", dependencies: ["Libc", "ShapeSystem", "TestSupport"]),
    .testTarget(name: "ShapeTracksTests", dependencies: ["ShapeGeometry", "ShapeScene", "ShapeTracks", "TestSupport"]),
    .testTarget(name: "ShapeSceneTests", dependencies: ["ShapeGeometry", "ShapeScene"]),
    .testTarget(
        name: "ShapeRasterTests",
        dependencies: ["ShapeGeometry", "ShapeRaster", "ShapeScene", "ShapeSystem", "TestSupport"]),
    .testTarget(name: "ShapeCodecsTests", dependencies: ["ShapeCodecs", "ShapeScene", "TestSupport"]),
    .testTarget(name: "ShapeStringsTests", dependencies: ["ShapeStrings"]),
    .testTarget(name: "ShapeSyntaxTests", dependencies: ["ShapeSyntax"]),
    .testTarget(
        name: "ShapeAnalysisTests", dependencies: ["ShapeAnalysis", "ShapeInterpreter", "ShapeLibrary", "ShapeSyntax"]),
    .testTarget(name: "ShapeDataTests", dependencies: ["ShapeData", "TestSupport"]),
    .testTarget(
        name: "ShapeSVGTests",
        dependencies: ["ShapeCodecs", "ShapeGeometry", "ShapeRaster", "ShapeSVG", "ShapeScene", "TestSupport"]),
    .testTarget(
        name: "ShapeTextTests",
        dependencies: ["ShapeCodecs", "ShapeGeometry", "ShapeRaster", "ShapeScene", "ShapeText", "TestSupport"]),
    .testTarget(
        name: "ShapeBooleansTests", dependencies: ["ShapeBooleans", "ShapeGeometry", "ShapeScene", "TestSupport"]),
    .testTarget(name: "ShapeGeometryTests", dependencies: ["ShapeGeometry", "TestSupport"]),
    .testTarget(
        name: "LanguageTests",
        dependencies: [
            "ShapeAnalysis", "ShapeCodecs", "ShapeInterpreter", "ShapeKit", "ShapeLibrary", "ShapeScene", "ShapeSyntax",
            "ShapeSystem", "TestSupport",
        ],
        exclude: ["Scripts"]),
    .testTarget(name: "ShapeTerminalTests", dependencies: ["ShapeEngine", "ShapeTerminal"]),
    .testTarget(name: "CommandTests", dependencies: ["ShapeCodecs", "ShapeScene", "TestSupport"]),
    .testTarget(
        name: "PropertyTests",
        dependencies: [
            "FuzzTargets", "ShapeAnalysis", "ShapeEditing", "ShapeEngine", "ShapeInterpreter", "ShapeLibrary",
            "ShapeSyntax", "ShapeSystem",
            "TestSupport",
        ]),
]

/// The fuzzer links only with libFuzzer, so `scripts/fuzz` asks for it.
let fuzzer: [Target] =
    Context.environment["SHAPE_FUZZER"] == nil
    ? []
    : [
        .executableTarget(
            name: "ShapeFuzzer", dependencies: ["FuzzTargets", "Libc", "ShapeSystem"], path: "Tests/Fuzzing/Driver")
    ]

let sources: [[Target]] = [libraries, base, scene, formats, language, engine, tools]

let package: Package = Package(
    name: "Shape",
    platforms: [.macOS(.v15)],
    products: [.executable(name: "shape", targets: ["shape"]), .library(name: "ShapeKit", targets: ["ShapeKit"])],
    targets: (sources + [checks, fuzzer]).flatMap { $0 }
)
