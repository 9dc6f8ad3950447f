/// What making SVG costs, in steps or in bytes. A script that passes its limits depends on these, so they do not change.
enum Cost {
    /// In the images of one frame. With more, they are reduced.
    static var mostEmbeddedPixels: Int { 200_000_000 }

    /// To make the element for a shape, besides its points.
    static var shape: Int { 1 }
    static var pointsPerStep: Int { 4 }
    /// Bytes of elements that are built.
    static var builtBytesPerStep: Int { 32 }
    /// To take the bounds of one node under an effect, besides its points.
    static var boundedNode: Int { 1 }
    static var boundedPointsPerStep: Int { 16 }
    /// To turn a shape into polygons, and for each point of its outline and of the polygons.
    static var ink: Int { 500 }
    static var inkedPoint: Int { 1 }
    static var polygonPoint: Int { 4 }
    /// For each stop of a gradient that is read, and for each that is written.
    static var readStop: Int { 1 }
    static var writtenStop: Int { 60 }
    /// To slice an angular gradient, and for each of its stops.
    static var wheel: Int { 10_000 }
    static var wheelStop: Int { 50 }
    /// To write an element as text, besides its bytes.
    static var writtenElement: Int { 1 }
    static var writtenBytesPerStep: Int { 32 }

    /// To make the pose of one element, besides its numbers.
    static var pose: Int { 4 }
    static var posedNumbersPerStep: Int { 8 }
    /// Bytes of a definition that one more element refers to, in an animation.
    static var copiedBytesPerStep: Int { 256 }

    /// For a point of a path, and of one that is measured for its dashes.
    static var pointBytes: Int { 32 }
    static var measuredPointBytes: Int { 160 }
    /// For a slice of an angular gradient.
    static var sliceBytes: Int { 256 }
}
