/// What layout costs, in steps or in bytes. A script that passes its limits depends on these, so they do not change.
enum Cost {
    /// To place one graphic, one glyph, or one row or column of a table.
    static var graphic: Int { 1 }
    static var glyph: Int { 1 }
    static var rowOrColumn: Int { 1 }
    /// Points of a figure that are made, or of a path that are stored.
    static var pointsPerStep: Int { 4 }
    /// Bytes of an id or a label that are stored.
    static var textBytesPerStep: Int { 16 }

    /// To turn an outline into a path, and for each of its points by what is then done with it.
    static var outlineAsPath: Int { 20 }
    static var copiedPoint: Int { 2 }
    static var measuredPoint: Int { 8 }
    static var insetPoint: Int { 200 }
    /// To blend two outlines, and for each point of either.
    static var morph: Int { 2_000 }
    static var morphedPoint: Int { 100 }
    /// To turn a stroke in a clip into a fill, and for each point of its outline.
    static var strokedClip: Int { 200 }
    static var strokedClipPoint: Int { 16 }
    /// To put heads on a stroke, besides measuring it.
    static var arrow: Int { 40 }
    /// To run a block that makes a graphic, and for each id that it is told of.
    static var block: Int { 10 }
    static var anchor: Int { 8 }
    /// To find a letter's place on a path.
    static var bentLetter: Int { 12 }
    /// To look up how a glyph joins its neighbours.
    static var joinedGlyph: Int { 4 }
    /// To set up a colour filter, and to try it on one node.
    static var colorFilter: Int { 20 }
    static var recoloredNode: Int { 8 }
    /// To project one node, and for each point that comes of it.
    static var projectedNode: Int { 20 }
    static var projectedPoint: Int { 4 }
    /// To copy a node, for glass or for a turn.
    static var copiedNode: Int { 1 }
    /// To place a `.matched` graphic, besides its key.
    static var match: Int { 4 }
    static var keyBytesPerStep: Int { 8 }

    /// For a node of the scene. It is about its size, and stays put when that changes a little.
    static var nodeBytes: Int { 168 }
    /// For a gradient, besides its stops.
    static var gradientBytes: Int { 120 }
    /// For a colour filter or a projection.
    static var matrixBytes: Int { 224 }
    /// For an arrow, a frame of paints, the box of an id, or what a block has made.
    static var noteBytes: Int { 128 }
    /// For a string, besides its text.
    static var stringBytes: Int { 16 }
    /// For a point while a figure is made, and while a path is worked on.
    static var figurePointBytes: Int { 64 }
    static var workingPointBytes: Int { 128 }
    /// For a match, and for each paint, trim and effect that it inherits.
    static var matchBytes: Int { 256 }
    static var inheritedBytes: Int { 128 }
}
