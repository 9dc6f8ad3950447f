// swift-tools-version: 6.0
import PackageDescription

// scripts/test-install gives the URL, and adds the sources of Documented.
let package = Package(
    name: "Client",
    platforms: [.macOS(.v15)],
    dependencies: [.package(url: Context.environment["SHAPE_URL"] ?? "", branch: "under-test")],
    targets: ["Client", "Documented"].map {
        .executableTarget(name: $0, dependencies: [.product(name: "ShapeKit", package: "shape")])
    }
)
