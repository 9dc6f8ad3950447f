import ShapeStrings

/// The two protocols that carry a PNG file.
enum InlineImage {
    private static let kittyChunk: Int = 4096

    /// With `rows`, the terminal scales the picture to that height.
    static func kitty(_ png: [UInt8], rows: Int?, id: Int?) -> [UInt8] {
        var text: [UInt8] = []
        var bytes: [UInt8] = []
        text.appendBase64(png)
        // q=2 asks for no answer, and C=1 leaves the cursor alone.
        let keys: String = "a=T,f=100,q=2,C=1," + (rows.map { "r=\($0)," } ?? "") + (id.map { "i=\($0),p=1," } ?? "")
        for start in stride(from: 0, to: text.count, by: kittyChunk) {
            let end: Int = min(start + kittyChunk, text.count)
            bytes += "\u{1B}_G\(start == 0 ? keys : "")m=\(end < text.count ? 1 : 0);".utf8
            bytes += text[start..<end]
            bytes += "\u{1B}\\".utf8
        }
        return bytes
    }

    static func kittyRemoval(id: Int) -> String { "\u{1B}_Ga=d,d=I,q=2,i=\(id)\u{1B}\\" }

    static func iTerm(_ png: [UInt8], columns: Int, rows: Int) -> [UInt8] {
        var bytes: [UInt8] = Array(
            "\u{1B}]1337;File=inline=1;size=\(png.count);width=\(columns);height=\(rows);preserveAspectRatio=1:".utf8)
        bytes.appendBase64(png)
        bytes.append(7)
        return bytes
    }
}
