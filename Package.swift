// swift-tools-version: 6.0
import PackageDescription

let foundations: [Target] = [
    .target(name: "ShapeSystem"),
    .testTarget(name: "ShapeSystemTests", dependencies: ["ShapeSystem"]),
    .target(name: "ShapeGeometry"),
    .target(name: "ShapeScene", dependencies: ["ShapeGeometry"]),
    .testTarget(name: "ShapeSceneTests", dependencies: ["ShapeScene"]),
]

let language: [Target] = [
    .target(name: "ShapeSyntax", dependencies: ["ShapeStrings"]),
    .target(name: "ShapeInterpreter", dependencies: ["ShapeSyntax", "ShapeScene", "ShapeSystem"]),
    .target(name: "ShapeMotion", dependencies: ["ShapeGeometry"]),
    .target(name: "ShapeLayout", dependencies: ["ShapeScene", "ShapeSystem", "ShapeText"]),
    .target(
        name: "ShapeLibrary",
        dependencies: ["ShapeInterpreter", "ShapeLayout", "ShapeMotion", "ShapeCodecs", "ShapeData", "ShapeStrings"]),
]

let pixels: [Target] = [
    .target(name: "CRasterKernels"),
    .target(name: "ShapeRaster", dependencies: ["CRasterKernels", "ShapeScene", "ShapeSystem"]),
    .testTarget(name: "ShapeRasterTests", dependencies: ["ShapeRaster", "TestSupport"]),
]

func systemLibrary(_ name: String, pkgConfig: String?, apt: String, brew: String) -> Target {
    .systemLibrary(
        name: name, path: "Sources/SystemLibraries/\(name)", pkgConfig: pkgConfig,
        providers: [.apt([apt]), .brew([brew])])
}

let formats: [Target] = [
    systemLibrary("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
    systemLibrary("CPNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
    systemLibrary("CJPEG", pkgConfig: "libjpeg", apt: "libjpeg-dev", brew: "jpeg-turbo"),
    systemLibrary("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev", brew: "harfbuzz"),
    systemLibrary("CFontconfig", pkgConfig: "fontconfig", apt: "libfontconfig-dev", brew: "fontconfig"),
    systemLibrary("CFriBidi", pkgConfig: "fribidi", apt: "libfribidi-dev", brew: "fribidi"),
    systemLibrary("CGIF", pkgConfig: nil, apt: "libgif-dev", brew: "giflib"),
    systemLibrary("CImageQuant", pkgConfig: "imagequant", apt: "libimagequant-dev", brew: "libimagequant"),
    // libimagequant is GPL, so ShapeKit must not depend on this.
    .target(name: "ShapeMovies", dependencies: ["ShapeCodecs", "ShapeSystem", "CGIF", "CImageQuant"]),
    .target(name: "CImageShim", dependencies: ["CPNG", "CJPEG"]),
    .target(name: "ShapeCodecs", dependencies: ["ShapeScene", "CDeflate", "CImageShim"]),
    .testTarget(name: "ShapeCodecsTests", dependencies: ["ShapeCodecs", "TestSupport"]),
    .testTarget(name: "ShapeStringsTests", dependencies: ["ShapeStrings"]),
    .testTarget(name: "ShapeDataTests", dependencies: ["ShapeData", "TestSupport"]),
    .testTarget(name: "ShapeSVGTests", dependencies: ["ShapeSVG", "ShapeRaster", "ShapeCodecs", "TestSupport"]),
    .testTarget(name: "ShapeTextTests", dependencies: ["ShapeText", "ShapeRaster", "ShapeCodecs", "TestSupport"]),
    .testTarget(name: "ShapeGeometryTests", dependencies: ["ShapeGeometry", "TestSupport"]),
    .target(name: "ShapeStrings"),
    .target(name: "ShapeData", dependencies: ["ShapeStrings"]),
    .target(
        name: "ShapeText",
        dependencies: ["ShapeSystem", "ShapeGeometry", "ShapeStrings", "CHarfBuzz", "CFontconfig", "CFriBidi"]),
    .target(name: "ShapeSVG", dependencies: ["ShapeScene", "ShapeStrings"]),
    .target(name: "TestSupport", dependencies: ["ShapeScene"], path: "Tests/TestSupport"),
]

let programs: [Target] = [
    .target(name: "ShapeKit", dependencies: ["ShapeLibrary", "ShapeRaster", "ShapeSVG"]),
    .testTarget(name: "LanguageTests", dependencies: ["ShapeKit", "TestSupport"], exclude: ["Scripts"]),
    .target(name: "ShapeExport", dependencies: ["ShapeKit", "ShapeMovies"]),
    .executableTarget(name: "shape-stages", dependencies: ["ShapeKit"], path: "Benchmarks/Stages"),
    .target(name: "ShapeTerminal", dependencies: ["ShapeKit"]),
    .testTarget(name: "ShapeTerminalTests", dependencies: ["ShapeTerminal"]),
    // Readline is GPL, so ShapeKit must not depend on this. Its pkg-config file holds flags that SwiftPM refuses.
    systemLibrary("CReadline", pkgConfig: nil, apt: "libreadline-dev", brew: "readline"),
    .target(name: "ShapeREPL", dependencies: ["ShapeTerminal", "CReadline"]),
    .target(name: "ShapeCLI", dependencies: ["ShapeREPL", "ShapeExport"]),
    .executableTarget(name: "shape", dependencies: ["ShapeCLI"]),
    .testTarget(name: "CommandTests", dependencies: ["ShapeCodecs", "TestSupport"]),
]

/// The fuzzer links only with libFuzzer, so `scripts/fuzz` asks for it.
let fuzzer: Target = .executableTarget(name: "ShapeFuzzer", dependencies: ["FuzzTargets"], path: "Tests/Fuzzing/Driver")

let fuzzing: [Target] =
    [
        .target(
            name: "FuzzTargets", dependencies: ["ShapeLibrary", "ShapeRaster", "ShapeSVG"],
            path: "Tests/Fuzzing/Targets"),
        .testTarget(name: "PropertyTests", dependencies: ["FuzzTargets", "TestSupport"]),
    ] + (Context.environment["SHAPE_FUZZER"] == nil ? [] : [fuzzer])

let package: Package = Package(
    name: "Shape",
    platforms: [.macOS(.v15)],
    products: [.executable(name: "shape", targets: ["shape"]), .library(name: "ShapeKit", targets: ["ShapeKit"])],
    targets: foundations + language + pixels + formats + programs + fuzzing
)
