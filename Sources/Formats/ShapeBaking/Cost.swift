/// What baking costs, in steps.
enum Cost {
    /// For each cutout around the one being made. Viewers give up on a tree that is thousands deep, and so does this.
    static var nestedCutout: Int { 200 }
    /// Pixels of a picture that are compressed.
    static var packedPixelsPerStep: Int { 2 }
    /// To turn a shape into polygons, and for each of their points.
    static var ink: Int { 500 }
    static var inkPoint: Int { 4 }
    static var pictureBytesPerPixel: Int { 12 }
}
