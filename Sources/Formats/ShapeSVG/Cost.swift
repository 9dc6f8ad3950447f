/// What making SVG costs, in steps. A script that passes its limit depends on these, so they do not change.
enum Cost {
    /// To make the pose of one element, besides its numbers.
    static var pose: Int { 4 }
    static var posedNumbersPerStep: Int { 8 }
    /// Bytes of a definition that one more element refers to, in an animation.
    static var copiedBytesPerStep: Int { 256 }
}
