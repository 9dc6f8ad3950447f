import CMovieKernels
import ShapeCodecs
import ShapeSystem

/// The blocks of a GIF89a file.
final class GIFStream {
    private let output: FileDescriptor
    private let width: Int
    private let clearIndex: UInt8
    private let indexBits: Int
    private var table: [UInt16] = Array(repeating: 0, count: Int(lzwTableCount))
    private var codes: [UInt8] = []
    private var bytes: [UInt8] = Array("GIF89a".utf8)

    init(_ playback: Playback, palette: Palette, to output: FileDescriptor) {
        self.output = output
        width = playback.width
        clearIndex = palette.clearIndex
        indexBits = max(UInt8.bitWidth - clearIndex.leadingZeroBitCount, 2)
        append(playback.width, playback.height)
        bytes += [0xF0 | UInt8(indexBits - 1), clearIndex, 0]
        for color in palette.colors + repeatElement(0, count: 1 << indexBits - palette.colors.count) {
            bytes += [0, 8, 16].map { UInt8(color >> $0 & 255) }
        }
        if playback.loops, playback.frameCount > 1 {
            bytes += [0x21, 0xFF, 11] + "NETSCAPE2.0".utf8 + [3, 1, 0, 0, 0]
        }
    }

    /// `delay` is in hundredths of a second. If it `erases`, the box turns transparent afterwards.
    func add(_ frame: [UInt8], over shown: [UInt8], in box: PixelBox, delay: Int, erases: Bool) throws(SystemError) {
        bytes += [0x21, 0xF9, 4, erases ? 0b1001 : 0b0101]
        append(delay)
        bytes += [clearIndex, 0, 0x2C]
        append(box.columns.lowerBound, box.rows.lowerBound, box.columns.count, box.rows.count)
        bytes += [0, UInt8(indexBits)]
        let count: Int = compress(frame, over: shown, in: box)
        for start in stride(from: 0, to: count, by: 255) {
            bytes.append(UInt8(min(count - start, 255)))
            bytes += codes[start..<min(start + 255, count)]
        }
        bytes.append(0)
        try output.write(bytes)
        bytes.removeAll(keepingCapacity: true)
    }

    func finish() throws(SystemError) { try output.write(bytes + [0x3B]) }

    private func append(_ numbers: Int...) { for number in numbers { bytes.appendLittleEndian(UInt16(number)) } }

    private func compress(_ frame: UnsafePointer<UInt8>, over shown: UnsafePointer<UInt8>, in box: PixelBox) -> Int {
        let (start, room): (Int, Int) = (
            box.rows.lowerBound * width + box.columns.lowerBound, 2 * box.columns.count * box.rows.count + 16
        )
        if codes.count < room { codes = Array(unsetCount: room) }
        let patch: GIFPatch = GIFPatch(
            frame: frame + start, shown: shown + start, width: box.columns.count, height: box.rows.count, stride: width,
            clear: clearIndex)
        return compressPatch(patch, Int32(indexBits), &table, &codes)
    }
}
