/// What booleans cost, in steps or in bytes. Raising one can stop a released script at its limit.
enum Cost {
    static var operation: Int { 200 }
    /// An edge, from flattening to finding its curve again.
    static var edge: Int { 12 }
    static var edgeBytes: Int { 400 }
    static var crossing: Int { 24 }
    static var crossingBytes: Int { 200 }
    /// A point that goes through Clipper once.
    static var clippedPoint: Int { 4 }
    /// A point on the level of which Clipper visits one edge.
    static var visitsPerStep: Int { 8 }
    /// Looks at an edge in a cell of the grid.
    static var looksPerStep: Int { 4 }
    static var cellEntryBytes: Int { 16 }
    static var fittedPoint: Int { 60 }
}
