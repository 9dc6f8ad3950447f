import ShapeGeometry
import ShapeScene
import Testing

@Suite struct SceneTests {
    @Test func aGroupEndsAfterItsDescendants() {
        var scene = Scene()
        let outer = scene.beginGroup(.plain)
        let inner = scene.beginGroup(.opacity(0.5))
        scene.nodes.append(.shape(ShapeNode(outline: .ellipse(Size(2, 2)), paint: .color(.black))))
        scene.endGroup(inner)
        scene.nodes.append(.shape(ShapeNode(outline: .ellipse(Size(4, 4)), paint: .color(.black))))
        scene.endGroup(outer)
        #expect((0..<4).map(scene.end) == [4, 3, 3, 4])
    }
}
