/// What one file may ask for. A file is not trusted, and `use` lets a short one ask for anything.
enum Limits {
    static let deepestNesting: Int = 256
    static let mostElements: Int = 500_000
    static let mostEntities: Int = 1_000
    /// Bytes of attributes that are read, and comparisons with selectors, for each byte of the file and besides.
    static let workPerByte: Int = 8
    static let spareWork: Int = 20_000_000
    static let mostImagePixels: Int = 1 << 29
    static let mostTiles: Int = 10_000
    static let mostGradientStops: Int = 4_096
    static let mostWarnings: Int = 20

    static let tooDeep: String =
        "its elements, or its links between them, are nested more than 256 deep, which is the limit"
    static let tooMany: String = "it has or draws more than 500,000 elements, which is the limit"
    static let tooMuchWork: String = "its links and styles multiply its work past the limit"
}
