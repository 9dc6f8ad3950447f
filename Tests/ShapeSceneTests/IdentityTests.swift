import ShapeGeometry
import ShapeScene
import Testing

@Suite struct IdentityTests {
    /// Two calls of one function, of which the first draws in a group too.
    private let scene: Scene = {
        var scene = Scene()
        func dot(_ callers: UInt64) {
            let mark = SourceMark(bits: 1, callers: callers)
            scene.nodes.append(.shape(ShapeNode(outline: .ellipse(Size(2, 2)), paint: .color(.black), origin: mark)))
        }
        dot(8)
        let group = scene.beginGroup(.opacity(0.5), origin: SourceMark(bits: 2))
        dot(8)
        dot(8)
        scene.endGroup(group)
        dot(9)
        dot(8)
        return scene
    }()

    @Test func eachMarkIsCountedOverTheFrame() {
        #expect(scene.identities().map(\.occurrence) == [0, 0, 1, 2, 0, 3])
        #expect(scene.identities().map(\.mark.callers) == [8, 0, 8, 8, 9, 8])
    }

    @Test func siblingsAreCountedWithinTheirGroup() {
        #expect(scene.siblingIdentities().map(\.identity.occurrence) == [0, 0, 0, 1, 0, 1])
        #expect(scene.siblingIdentities().map(\.rank) == [0, 0, 0, 1, 1, 2])
    }
}
