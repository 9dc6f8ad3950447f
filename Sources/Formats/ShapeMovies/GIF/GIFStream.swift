import CGIF
import ShapeSystem

/// The blocks of a GIF file, through giflib.
final class GIFStream {
    private final class Sink {
        var bytes: [UInt8] = []
    }

    private let sink: Sink = Sink()
    private let output: FileDescriptor
    private let clearIndex: Int32
    private var file: UnsafeMutablePointer<GifFileType>?

    init(_ playback: Playback, palette: Palette, to output: FileDescriptor) throws(SystemError) {
        self.output = output
        clearIndex = Int32(palette.clearIndex)
        file = EGifOpen(
            Unmanaged.passUnretained(sink).toOpaque(),
            { (file: UnsafeMutablePointer<GifFileType>?, bytes: UnsafePointer<UInt8>?, count: Int32) in
                guard let sink = file?.pointee.UserData else { return 0 }
                Unmanaged<Sink>.fromOpaque(sink).takeUnretainedValue().bytes += UnsafeBufferPointer(
                    start: bytes, count: Int(count))
                return count
            }, nil)
        var colors: [GifColorType] = palette.colors.map {
            GifColorType(Red: UInt8($0 & 255), Green: UInt8($0 >> 8 & 255), Blue: UInt8($0 >> 16))
        }
        repeat { colors.append(GifColorType()) } while colors.count.nonzeroBitCount != 1
        guard file != nil, let map = GifMakeMapObject(Int32(colors.count), colors) else {
            throw SystemError.outOfMemory
        }
        defer { GifFreeMapObject(map) }
        EGifSetGifVersion(file, true)
        try check(EGifPutScreenDesc(file, Int32(playback.width), Int32(playback.height), 8, clearIndex, map))
        guard playback.loops, playback.frameCount > 1 else { return }
        let forever: [UInt8] = [1, 0, 0]
        try check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE))
        try check(EGifPutExtensionBlock(file, 11, Array("NETSCAPE2.0".utf8)))
        try check(EGifPutExtensionBlock(file, 3, forever))
        try check(EGifPutExtensionTrailer(file))
    }

    deinit { if file != nil { EGifCloseFile(file, nil) } }

    /// `delay` is in hundredths of a second. If it `erases`, the box turns transparent afterwards.
    func add(_ pixels: inout [UInt8], in box: PixelBox, delay: Int, erases: Bool) throws(SystemError) {
        var control: GraphicsControlBlock = GraphicsControlBlock(
            DisposalMode: erases ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, UserInputFlag: false, DelayTime: Int32(delay),
            TransparentColor: clearIndex)
        var block: [UInt8] = [0, 0, 0, 0]
        EGifGCBToExtension(&control, &block)
        try check(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, 4, block))
        try check(
            EGifPutImageDesc(
                file, Int32(box.columns.lowerBound), Int32(box.rows.lowerBound), Int32(box.columns.count),
                Int32(box.rows.count), false, nil))
        try check(EGifPutLine(file, &pixels, Int32(pixels.count)))
        try output.write(sink.bytes)
        sink.bytes.removeAll(keepingCapacity: true)
    }

    func finish() throws(SystemError) {
        let status: Int32 = EGifCloseFile(file, nil)
        file = nil
        try check(status)
        try output.write(sink.bytes)
    }

    private func check(_ status: Int32) throws(SystemError) {
        guard status == GIF_ERROR else { return }
        let cause: String? = GifErrorString(file?.pointee.Error ?? 0).map { String(cString: $0) }
        throw SystemError("giflib failed: \(cause ?? "unknown error")")
    }
}
