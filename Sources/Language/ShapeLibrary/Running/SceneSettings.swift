import ShapeGeometry
import ShapeInterpreter
import ShapeScene
import ShapeSyntax

/// What `scene(…)` fixes for every frame.
package struct SceneSettings: Equatable, Sendable {
    /// In frames. More than one is no camera, but makes trails.
    package static let longestShutter: Double = 10

    package var size: Size = Size(512, 512)
    package var unit: CanvasUnit = .px
    package var duration: Double = 0
    package var fps: Double = 30
    package var loops: Bool = true
    package var title: String?
    /// The share of a frame for which it is open.
    package var shutter: Double = 0

    package init() {}
}

/// What a script says about itself before it draws.
package struct SceneHeader: Sendable {
    package let settings: SceneSettings
    /// Nil if the script leaves the scene at its defaults.
    package let sceneCall: Span?
    package let parameters: [ParameterDescription]
    /// In the order of their times.
    package let markers: [Marker]
}
