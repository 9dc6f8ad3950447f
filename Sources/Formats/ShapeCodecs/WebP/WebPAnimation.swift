import CImageShim
import ShapeSystem

/// Joins stills into one file. That starts with its size, so all of them are kept until the end.
package final class WebPAnimation {
    /// In milliseconds.
    package static let longestFrame: Int = 1 << 24 - 1

    private let handle: UnsafeMutableRawPointer

    package init(width: Int, height: Int, loops: Bool) throws(SystemError) {
        guard shape_load_webp() else { throw SystemError(WebP.missingLibraries) }
        guard let handle = shape_webp_animation_open(Int32(width), Int32(height), loops) else {
            throw SystemError.outOfMemory
        }
        self.handle = handle
    }

    deinit { shape_webp_animation_close(handle) }

    /// x and y are even. A frame that `blends` lies over the one before, and any other replaces its box.
    package func add(_ still: [UInt8], x: Int, y: Int, milliseconds: Int, blends: Bool) throws(SystemError) {
        guard shape_webp_animation_add(handle, still, still.count, Int32(x), Int32(y), Int32(milliseconds), blends)
        else { throw SystemError.outOfMemory }
    }

    package func file() throws(SystemError) -> [UInt8] { try WebP.take(shape_webp_animation_file(handle)) }
}
