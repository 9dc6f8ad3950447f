import ShapeGeometry

/// The linear part of a transform as a rotation, a skew and a scale, each of which can be interpolated. Angles are in degrees.
struct TransformSteps {
    var rotation: Double = 0
    var skew: Double = 0
    /// The tangent of `skew`.
    var shear: Double = 0
    var scale: Point

    init(_ transform: Transform) {
        let across: Point = Point(transform.a, transform.b)
        let width: Double = across.length
        scale = Point(width, width > 0 ? transform.determinant / width : 0)
        if transform.b != 0 || transform.a < 0 { rotation = across.angle * 180 / .pi }
        let slant: Double = across.dot(Point(transform.c, transform.d)) / transform.determinant
        if abs(slant) > 1e-9, slant.isFinite {
            shear = slant
            skew = Point(1, slant).angle * 180 / .pi
        }
    }

    /// Restates the steps that start at `index` so that they lie close to those of the frame before: a spin counts on
    /// past a turn, and a flip passes through a scale of 0 instead of turning round.
    static func unwrap(_ numbers: inout [Double], at index: Int, after previous: [Double]) {
        let x: Int = index + 2
        let y: Int = index + 3
        let flips: Bool = (numbers[x] * numbers[y] < 0) != (previous[x] * previous[y] < 0)
        if flips ? abs((numbers[index] - previous[index]).remainder(dividingBy: 360)) > 90 : previous[x] < 0 {
            numbers[index] += 180
            numbers[x].negate()
            numbers[y].negate()
        }
        numbers[index] += ((previous[index] - numbers[index]) / 360).rounded() * 360
    }
}
