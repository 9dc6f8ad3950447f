import ShapeGeometry

package enum ImageFit: String, CaseIterable, Sendable, BitwiseCopyable {
    case contain, cover, stretch

    func scale(from view: Size, into size: Size) -> Point {
        let scale: Point = Point(size.width / view.width, size.height / view.height)
        return self == .stretch ? scale : Point(1, 1) * (self == .cover ? max(scale.x, scale.y) : min(scale.x, scale.y))
    }

    func transform(from view: Rect, into size: Size) -> Transform {
        let scale: Point = scale(from: view.size, into: size)
        return (.translation(size.center) * .scale(scale.x, scale.y)).translated(by: -view.center)
    }
}
