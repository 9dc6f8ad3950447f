internal import CRasterKernels

/// How much of each kind of work makes one step, which is at most about 50 ns with AVX2.
enum Cost {
    static var rows: Int { 8 }
    static var edges: Int { 3 }
    /// Looks at whether a chain of edges touches a band.
    static var chainChecks: Int { 32 }
    /// Pixels that an edge passes through.
    static var edgePixels: Int { 8 }
    static var sampledEdgePixels: Int { 5 }
    /// Pixels in a fill's box, covered or not.
    static var scannedPixels: Int { 4096 }
    static var solidPixels: Int { 128 }
    static var discPixels: Int { 24 }
    static var clearedPixels: Int { 256 }
    /// Pixels in memory that is set aside for a sheet.
    static var sheetPixels: Int { 16 }
    static var compositedPixels: Int { 64 }
    static var mixedPixels: Int { 12 }
    /// Products of a level and a weight in a blur.
    static var blurProducts: Int { 256 }
    static var enlargedPixels: Int { 32 }
    static var ditheredPixels: Int { 8 }
    static var recoloredPixels: Int { 32 }
    /// Pixels that a warp reads or paints.
    static var warpedPixels: Int { 6 }
    /// The most pixels on a warp's sheet for each that it paints.
    static var warpedSheetShare: Int { 4 }
    static var rampPixels: Int { 16 }
    static var rampStops: Int { 8 }

    /// Steps for one colour of a gradient.
    static var rampKnot: Int { 5 }
    /// Steps for a shape or a group, for an image, and for each outline whose edges are listed.
    static var node: Int { 1 }
    static var image: Int { 4 }
    static var outline: Int { 1 }
    /// Steps for a command and for a sheet, besides their pixels.
    static var command: Int { 1 }
    static var sheet: Int { 20 }
    /// The memory for one edge while a fill is painted.
    static var edgeBytes: Int { 12 }

    /// Resolving overlaps takes no more steps than signed area, so its work is bounded instead: edges, and pixels
    /// along them, in a frame, and in a fill that is thick with edges. What passes these is sampled.
    static var resolvedPerFrame: Int { 1 << 24 }
    static var resolvedPerThicket: Int { 1 << 16 }
    /// The most edges of a fill that is resolved, which bounds each thread's workspace.
    static var resolvedEdges: Int { 1 << 18 }

    /// Pixels that a shader paints.
    static func pixels(of shader: Shader) -> Int {
        switch shader.kind {
        case .solid: return solidPixels
        case .twoColors: return 80
        case .linear, .radial, .focal: return 32
        case .angular: return 14
        case .image:
            let map: PixelMap = shader.map
            let across: Float = min(abs(map.ux) + abs(map.vx), 8).rounded(.up)
            let readings: Float = across * min(abs(map.uy) + abs(map.vy), 8).rounded(.up)
            return readings < 16 ? 16 / max(Int(readings), 1) : 1
        }
    }
}
