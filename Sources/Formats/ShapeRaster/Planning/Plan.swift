internal import CRasterKernels
import ShapeGeometry
import ShapeScene

/// One call of a kernel, to be made for each band that its box touches.
struct KernelCall {
    enum Action {
        case polygons(firstChain: Int32, chainCount: Int32, Coverage, isEvenOdd: Bool)
        case disc(center: FixedPoint, radius: Float)
        case box(low: FixedPoint, high: FixedPoint)
        /// Paints one of the plan's sheets.
        case sheet(Int32)
        /// Paints the result of one of the plan's blurs.
        case blurred(Int32)
        /// Paints one of the plan's warps.
        case warped(Int32)
        /// Changes the top layer by the matrix that starts there in `Plan.matrices`.
        case recolor(Int32)
        /// Starts a clear layer, which takes the commands until it is closed.
        case open
        case close(opacity: UInt32, Mixing)
        /// Closes a layer through the one beneath, which stays open.
        case closeMasked(byLuminance: Bool)
        /// Closes the top two layers as a mix.
        case closeDissolved(progress: UInt32)
        case discard
    }

    var box: PixelBox
    var action: Action
    var fill: Fill = .color(0)
}

enum Fill {
    case color(UInt32)
    /// An index into `Plan.patterns`.
    case pattern(Int32)
}

/// A shader, and where its data will be once the plan's buffers have stopped growing.
struct PaintPattern {
    enum Data {
        case none
        /// An offset into `Plan.ramps`.
        case ramp(Int)
        /// An index into `ShownImages.levels`.
        case image(Int)
    }

    var shader: Shader
    var data: Data = .none
    /// Of the data.
    var stamp: Stamp = Stamp()
}

/// A surface that is painted whole: the canvas, or content that a blur or a warp needs.
struct Sheet {
    var box: PixelBox
    /// Where its bands start in `Plan.bandStarts`.
    var firstBand: Int
    /// It needs only sheets and blurs of lower stages.
    var stage: Int
}

struct BlurJob {
    var sheet: Int
    var horizontal: Gaussian
    var vertical: Gaussian
    /// For a shadow, which needs only the sheet's alpha.
    var tint: UInt32?
    /// In averaged pixels.
    var box: PixelBox
    /// From the pixels that it is painted on to the averaged ones.
    var shrinking: Transform
    var dithers: Bool

    var channels: Int { tint == nil ? 4 : 1 }
    /// Of its result, with the spare ones that the kernels read.
    var pixelCount: Int { (box.area + box.width + 16) * channels / 4 + 1 }
}

struct WarpJob {
    var sheet: Int
    var warped: Warped
}

/// All that painting needs, worked out beforehand, so that bands can be painted in any order and cannot fail.
struct Plan: ~Copyable {
    var commands: Buffer<KernelCall> = Buffer()
    var patterns: Buffer<PaintPattern> = Buffer()
    var edges: EdgeList = EdgeList()
    var ramps: Buffer<UInt32> = Buffer()
    /// The last is the canvas.
    var sheets: Buffer<Sheet> = Buffer()
    var blurs: Buffer<BlurJob> = Buffer()
    var warps: Buffer<WarpJob> = Buffer()
    var matrices: Buffer<Float> = Buffer()
    /// Indices of commands, band after band.
    var bandCommands: Buffer<Int32> = Buffer()
    /// Where each band's commands start. A sheet has one more entry than bands.
    var bandStarts: Buffer<Int> = Buffer()

    /// A band has 2^bandShift rows.
    var bandShift: Int32 = 5
    /// How many pixels the sheets and blurs take together.
    var sheetPixels: Int = 0
    /// The most pixels that the open layers of one band take.
    var layerPixels: Int = 0
    /// An estimate of the work of painting.
    var steps: Int = 0

    var byteCount: Int {
        let lists: Int =
            commands.byteCount + patterns.byteCount + sheets.byteCount + blurs.byteCount + warps.byteCount
            + matrices.byteCount
        return lists + edges.byteCount + ramps.byteCount + bandStarts.byteCount + sheetPixels * 4
    }

    func bandCount(of box: PixelBox) -> Int { (box.height - 1) >> bandShift + 1 }

    mutating func removeAll() {
        commands.removeAll()
        patterns.removeAll()
        edges.removeAll()
        ramps.removeAll()
        sheets.removeAll()
        blurs.removeAll()
        warps.removeAll()
        matrices.removeAll()
        bandCommands.removeAll()
        bandStarts.removeAll()
        sheetPixels = 0
        layerPixels = 0
    }

    /// Adds a sheet with the listed commands, sorted into its bands by counting.
    mutating func addSheet(box: PixelBox, stage: Int, commands listed: UnsafeBufferPointer<Int32>) {
        let firstBand: Int = bandStarts.count
        let bands: Int = bandCount(of: box)
        sheets.append(Sheet(box: box, firstBand: firstBand, stage: stage))
        bandStarts.pad(to: firstBand + bands + 1, with: 0)
        let starts: UnsafeMutablePointer<Int> = bandStarts.start + firstBand
        let shift: Int32 = bandShift
        func touched(by command: PixelBox) -> Range<Int> {
            Int((command.top - box.top) &>> shift)..<Int((command.bottom - 1 - box.top) &>> shift) + 1
        }
        for index in listed {
            for band in touched(by: commands[Int(index)].box) { starts[band] += 1 }
        }
        var end: Int = bandCommands.count
        for band in 0...bands {
            end += starts[band]
            starts[band] = end
        }
        bandCommands.extend(by: end - bandCommands.count)
        for index in listed.reversed() {
            for band in touched(by: commands[Int(index)].box) {
                starts[band] -= 1
                bandCommands[starts[band]] = index
            }
        }
    }
}
