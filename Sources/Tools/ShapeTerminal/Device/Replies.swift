/// A terminal's answers to the questions about what it can do. They arrive among the keys.
package struct Replies {
    private static let escape: UInt8 = 0x1B
    private static let longest: Int = 256

    package var areAwaited: Bool = false
    package private(set) var hasKitty: Bool = false
    package private(set) var hasSixel: Bool = false
    package private(set) var cell: (width: Int, height: Int)?

    package init() {}

    /// Every terminal answers the last question, so its answer ends the wait.
    static func questions(asksKitty: Bool) -> String {
        (asksKitty ? "\u{1B}_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\u{1B}\\" : "") + "\u{1B}[16t\u{1B}[c"
    }

    /// Takes the answers out of `bytes`. Gives whether the bytes end in what may be the start of another.
    package mutating func extract(from bytes: inout [UInt8]) -> Bool {
        var start: Int = 0
        while areAwaited, let next = bytes[start...].firstIndex(of: Replies.escape) {
            guard let end = Replies.end(ofSequenceAt: next, in: bytes) else {
                return bytes.count - next < Replies.longest
            }
            if note(String(decoding: bytes[next + 1..<end], as: UTF8.self)) {
                bytes.removeSubrange(next..<end)
                start = next
            } else {
                start = next + 1
            }
        }
        return false
    }

    /// Nil if the sequence is not yet whole.
    private static func end(ofSequenceAt start: Int, in bytes: [UInt8]) -> Int? {
        let rest: ArraySlice<UInt8> = bytes[(start + 1)...]
        if rest.starts(with: "[".utf8) { return rest.dropFirst().firstIndex { $0 >= 0x40 }.map { $0 + 1 } }
        if rest.starts(with: "_G".utf8) { return rest.firstIndex(of: UInt8(ascii: "\\")).map { $0 + 1 } }
        return "_G".utf8.starts(with: rest) ? nil : start + 1
    }

    /// False for a key's sequence.
    private mutating func note(_ body: String) -> Bool {
        let numbers: [Int] = body.split { !$0.isNumber }.compactMap { Int($0) }
        if body.hasPrefix("_G") {
            hasKitty = body.hasSuffix(";OK\u{1B}\\")
        } else if body.hasPrefix("[?"), body.hasSuffix("c") {
            hasSixel = numbers.dropFirst().contains(4)
            areAwaited = false
        } else if body.hasPrefix("[6;"), body.hasSuffix("t") {
            if numbers.count == 3, numbers.allSatisfy((1...1000).contains) { cell = (numbers[2], numbers[1]) }
        } else {
            return false
        }
        return true
    }
}
