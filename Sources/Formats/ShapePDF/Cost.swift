/// What making a page costs, in steps or in bytes.
enum Cost {
    static var node: Int { 4 }
    static var point: Int { 4 }
    static var stop: Int { 60 }
    /// An object, besides its bytes.
    static var object: Int { 400 }
    static var bytesPerStep: Int { 4 }
    static var pointBytes: Int { 96 }
}
