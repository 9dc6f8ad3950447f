import Libc
import ShapeCodecs
import ShapeEngine
import ShapeScene
import ShapeSystem

/// Fits pictures to a terminal, and spells them in its protocol.
package final class Display {
    /// The size to draw a scene at, and the cells that it then covers.
    package struct Placement: Equatable {
        package let pixels: PixelSize
        let columns: Int
        let rows: Int
    }

    /// Nil if the output is a file or a pipe.
    let terminal: Terminal?
    private let wanted: Graphics
    private let blocks: HalfBlocks = HalfBlocks(hasTrueColor: Graphics.hasTrueColor)
    private lazy var encoder: PNGEncoder = PNGEncoder()

    package init(_ graphics: Graphics, on terminal: Terminal?) {
        self.terminal = terminal
        wanted = graphics != .auto ? graphics : terminal == nil ? .blocks : .fromEnvironment
        guard wanted == .auto || (wanted != .blocks && wanted != .none && cell == nil) else { return }
        terminal?.probe(asksKitty: wanted == .auto)
    }

    package var showsPictures: Bool { wanted != .none }

    /// A still leaves room for the lines above it, and is enlarged only on a screen with fine pixels.
    package func placement(of script: LoadedScript) -> Placement {
        let density: Int = graphics == .blocks ? 1 : max(1, (cell?.height ?? 0) / 15)
        return placement(of: script, rows: window.rows * 2 / 3, largestScale: Double(density))
    }

    /// Draws at the cursor, and leaves the cursor below.
    package func show(_ picture: Picture, at placement: Placement) throws(SystemError) {
        let body: [UInt8] = encode(picture, at: placement)
        guard let terminal else { return try FileDescriptor.standardOutput.write(body + [10]) }
        terminal.write(
            graphics == .blocks
                ? body + "\r\n".utf8
                : Array((Display.room(for: placement.rows) + "\u{1B}7").utf8) + body
                    + "\u{1B}8\u{1B}[\(placement.rows)B".utf8)
    }

    /// Four cells of a colour, over the checkerboard.
    package func swatch(of color: Color) -> String {
        let pixel: [UInt8] = [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: color.rgba >> $0) }
        let picture: Picture = Picture(width: 4, height: 2, bytes: Array(repeatElement(pixel, count: 8).joined()))
        return String(decoding: blocks.encode(picture.overCheckerboard(square: 1)), as: UTF8.self)
    }

    var graphics: Graphics {
        guard wanted == .auto, let replies = terminal?.replies else { return wanted }
        return replies.hasKitty ? .kitty : replies.hasSixel ? .sixel : .blocks
    }

    var window: (columns: Int, rows: Int) {
        let size: winsize = windowSize
        return size.ws_col > 0 && size.ws_row > 0 ? (Int(size.ws_col), Int(size.ws_row)) : (80, 24)
    }

    /// Scrolls until there are `rows` free lines under the cursor.
    static func room(for rows: Int) -> String { "\r" + String(repeating: "\n", count: rows) + "\u{1B}[\(rows)A" }

    func placement(of script: LoadedScript, rows: Int, largestScale: Double) -> Placement {
        let real: (width: Int, height: Int) = cell ?? (10, 20)
        let unit: (width: Int, height: Int) = graphics == .blocks ? (1, 2) : real
        // Half a cell is seldom quite square.
        let stretch: Double = graphics == .blocks ? Double(2 * real.width) / Double(real.height) : 1
        // xterm cuts off a sixel picture at 1,000 pixels.
        let side: Int = graphics == .sixel ? 996 : 2048
        var room: (width: Int, height: Int) = (
            min(window.columns * unit.width, side), min(max(rows, 1) * unit.height, side)
        )
        if graphics == .sixel { room.height = max(6, room.height / 6 * 6) }
        let scale: Double = min(
            Double(room.width) / script.width, Double(room.height) / stretch / script.height, largestScale)
        func whole(_ length: Double, most: Int) -> Int { Int(max(1, min(length.rounded(), Double(most)))) }
        let pixels: PixelSize = PixelSize(
            width: whole(script.width * scale, most: room.width),
            height: whole(script.height * scale * stretch, most: room.height))
        let covered: Int = graphics == .sixel ? (pixels.height + 5) / 6 * 6 : pixels.height
        return Placement(
            pixels: pixels, columns: (pixels.width + unit.width - 1) / unit.width,
            rows: (covered + unit.height - 1) / unit.height)
    }

    /// A picture with an `id` replaces the last one with that id.
    func encode(_ picture: Picture, at placement: Placement, id: Int? = nil) -> [UInt8] {
        let opaque: Picture = picture.overCheckerboard(square: graphics == .blocks ? 4 : 8)
        var png: [UInt8] = []
        if graphics == .kitty || graphics == .iterm { encoder.encode(opaque, into: &png) }
        switch graphics {
        case .kitty: return InlineImage.kitty(png, rows: cell == nil ? placement.rows : nil, id: id)
        case .iterm: return InlineImage.iTerm(png, columns: placement.columns, rows: placement.rows)
        case .sixel: return Sixel.encode(opaque)
        case .blocks, .auto: return blocks.encode(opaque)
        case .none: return []
        }
    }

    private var windowSize: winsize {
        var size: winsize = winsize()
        if let terminal { _ = ioctl(terminal.output.raw, UInt(TIOCGWINSZ), &size) }
        return size
    }

    /// In pixels.
    private var cell: (width: Int, height: Int)? {
        let size: winsize = windowSize
        guard size.ws_col > 0, size.ws_row > 0, size.ws_xpixel >= size.ws_col, size.ws_ypixel >= size.ws_row else {
            return terminal?.replies.cell
        }
        return (Int(size.ws_xpixel / size.ws_col), Int(size.ws_ypixel / size.ws_row))
    }
}
