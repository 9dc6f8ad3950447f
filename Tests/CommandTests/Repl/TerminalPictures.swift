import Foundation
import ShapeCodecs
import ShapeScene
import Testing

/// Reads the picture in a terminal's output, as each protocol's specification says.
extension Picture {
    init(kitty output: String) throws {
        let chunks = try output.groups(of: "\u{1B}_G([^;\u{1B}]*m=[01]);([^\u{1B}]*)\u{1B}\\\\")
        try #require(chunks.first?[0].contains("a=T,f=100") == true)
        #expect(chunks.allSatisfy { $0[1].count <= 4096 })
        #expect(chunks.map { $0[0].hasSuffix("m=0") } == chunks.indices.map { $0 == chunks.count - 1 })
        try self.init(png: Array(#require(Data(base64Encoded: chunks.map { $0[1] }.joined()))))
    }

    init(iTerm output: String) throws {
        let parts = try #require(
            output.groups(of: "\u{1B}\\]1337;File=inline=1;size=(\\d+)[^:]*:([^\u{7}]*)\u{7}").first)
        let file = try #require(Data(base64Encoded: parts[1]))
        #expect(file.count == Int(parts[0]))
        try self.init(png: Array(file))
    }

    init(sixel output: String) throws {
        let parts = try #require(output.groups(of: "\u{1B}P[0-9;]*q\"1;1;(\\d+);(\\d+)([^\u{1B}]*)\u{1B}\\\\").first)
        let (width, height) = (try #require(Int(parts[0])), try #require(Int(parts[1])))
        self.init(width: width, height: height, bytes: Array(repeating: 0, count: width * height * 4))
        var rest = Array(parts[2].utf8)[...]
        func number() -> Int {
            var value = 0
            while let digit = rest.first, (48...57).contains(digit) {
                value = value * 10 + Int(rest.removeFirst() - 48)
            }
            return value
        }
        var palette: [Int: [UInt8]] = [:]
        var (x, top, color, count) = (0, 0, 0, 1)
        while let byte = rest.popFirst() {
            switch Unicode.Scalar(byte) {
            case "#":
                color = number()
                guard rest.starts(with: ";2".utf8) else { continue }
                rest.removeFirst(2)
                palette[color] = (0..<3).map { _ in
                    rest.removeFirst()
                    return UInt8((number() * 255 + 50) / 100)
                }
            case "!": count = number()
            case "$": x = 0
            case "-": (x, top) = (0, top + 6)
            default:
                for row in 0..<6 where (byte - 63) >> row & 1 == 1 {
                    let start = ((top + row) * width + x) * 4
                    bytes.replaceSubrange(
                        start..<start + 4 * count,
                        with: repeatElement((palette[color] ?? []) + [255], count: count).joined())
                }
                (x, count) = (x + count, 1)
            }
        }
        #expect(palette.count <= 256)
    }

    init(blocks output: String) throws {
        var rows: [[UInt8]] = []
        for line in output.components(separatedBy: "\r\n") where line.contains("▀") {
            var (colors, halves): ([String: [UInt8]], [[UInt8]]) = ([:], [[], []])
            for part in try line.groups(of: "\u{1B}\\[([34]8);([25]);([0-9;]+)m|▀") {
                let numbers = part[2].split(separator: ";").compactMap { UInt8($0) }
                if part[0].isEmpty {
                    halves = [halves[0] + (colors["38"] ?? []), halves[1] + (colors["48"] ?? [])]
                } else {
                    colors[part[0]] = (part[1] == "2" ? numbers : Picture.xtermColor(numbers[0])) + [255]
                }
            }
            rows += halves.filter { !$0.isEmpty }
        }
        self.init(width: try #require(rows.first).count / 4, height: rows.count, bytes: Array(rows.joined()))
    }

    static func xtermColor(_ index: UInt8) -> [UInt8] {
        guard index < 232 else { return Array(repeating: 8 + 10 * (index - 232), count: 3) }
        return [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map { $0 == 0 ? 0 : 55 + 40 * $0 }
    }
}
