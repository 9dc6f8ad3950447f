// swift-tools-version: 6.0
import PackageDescription

let foundations: [Target] = [
    .target(name: "ShapeSystem"),
    .testTarget(name: "ShapeSystemTests", dependencies: ["ShapeSystem"]),
    .target(name: "ShapeGeometry"),
    .target(name: "ShapeScene", dependencies: ["ShapeGeometry"]),
    .testTarget(name: "ShapeSceneTests", dependencies: ["ShapeScene"]),
]

let language: [Target] = []

let pixels: [Target] = []

let formats: [Target] = [
    .target(name: "ShapeStrings"),
    .target(name: "TestSupport", dependencies: ["ShapeScene"], path: "Tests/TestSupport"),
]

let programs: [Target] = []

let package: Package = Package(
    name: "Shape",
    platforms: [.macOS(.v15)],
    products: [],
    targets: foundations + language + pixels + formats + programs
)
