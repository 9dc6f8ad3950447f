/// What the built-ins' work costs, beyond the one step of a call. These decide whether a script stays within its limit.
enum Cost {
    // The steps for one of each.

    static var list: Int { 1 }
    /// An item that is looked at.
    static var item: Int { 1 }
    static var oklchColor: Int { 12 }
    static var colorMix: Int { 10 }
    static var colorMatrix: Int { 20 }
    static var gradientStop: Int { 1 }
    static var pathDataByte: Int { 1 }
    static var power: Int { 2 }
    static var noise: Int { 2 }
    /// A list or a point in the key of `random`.
    static var keyList: Int { 2 }
    static var curve: Int { 8 }
    static var blend: Int { 4 }
    static var blendedValue: Int { 2 }
    /// Setting up a layout that the script asks for.
    static var nestedLayout: Int { 40 }
    /// Finding a simulation's state, beyond reading its start and its captures.
    static var simulation: Int { 100 }
    static var measuredPoint: Int { 8 }
    static var placeOnRoute: Int { 4 }
    static var textBlock: Int { 100 }
    /// A byte of text, for each font that is tried.
    static var shapedByte: Int { 20 }
    /// A byte of text that may have to shrink.
    static var fittedByte: Int { 10 }
    static var span: Int { 20 }
    /// To plan the shaping of a text with features of its own, for each font.
    static var shapingPlan: Int { 300 }
    /// A feature or an axis, for each font.
    static var fontSetting: Int { 10 }
    /// A byte of a font's or a file's name.
    static var nameByte: Int { 1 }
    static var fileLookup: Int { 20 }
    static var dataValue: Int { 1 }
    static var printedLine: Int { 100 }
    static var printedByte: Int { 2 }
    static var formattedNumber: Int { 20 }
    static var scannedString: Int { 4 }
    static var scannedByte: Int { 1 }
    /// A look for a separator at one place.
    static var separatorSearch: Int { 1 }
    static var joinedItem: Int { 2 }
    static var paddingCharacter: Int { 1 }
    static var amount: Int { 40 }
    /// Reading or writing one, beyond the bytes of its text and its pattern.
    static var date: Int { 40 }
    static var datePatternByte: Int { 2 }
    /// A tick that is asked for. Up to three times as many are tried.
    static var tick: Int { 20 }
    static var namedColor: Int { 10 }

    /// Setting up a `pixels`, and calling its block for one pixel.
    static var pixelField: Int { 100 }
    static var interpretedPixel: Int { 1 }

    // Bytes that are charged, and bounds on work.
    static var bytesPerPixel: Int { 5 }
    /// The places at which a `pixels` is tried when it is laid out.
    static var sampledPixels: Int { 12 }
    /// The most steps that tracing may take, for each pixel.
    static var tracingPerPixel: Int { 128 }
    /// Fewer are quicker one by one.
    static var fewestTracedPixels: Int { 256 }

    /// A shorter outline is measured afresh for each question.
    static var fewestRememberedPoints: Int { 32 }
    static var routePointBytes: Int { 128 }

    // How many of each make one step.

    static var pixelsPerStep: Int { 16 }
    static var pointsPerStep: Int { 4 }
    /// Items that are written to a new list.
    static var copiedItemsPerStep: Int { 4 }
    static var comparisonsPerStep: Int { 2 }
    static var hashedBytesPerStep: Int { 4 }
    static var comparedBytesPerStep: Int { 4 }
    static var copiedBytesPerStep: Int { 8 }
    static var glyphBytesPerStep: Int { 16 }
    static var dataBytesPerStep: Int { 4 }
}
