import ShapeSystem

/// Cuts a stream into messages by their `Content-Length`. Whatever is wrong with one, it finds the next.
struct MessageReader {
    /// Enough for the largest script, with its escapes.
    static let largest: Int = 64 << 20
    private static let longestHeader: Int = 4_096
    private static let field: [UInt8] = Array("content-length:".utf8)

    enum Message {
        case body([UInt8])
        case unreadable(String)
    }

    private let stream: FileDescriptor
    private var unread: ArraySlice<UInt8> = []

    init(_ stream: FileDescriptor) { self.stream = stream }

    /// Nil at the end of the stream.
    mutating func next() -> Message? {
        var length: Int?
        var hasHeader: Bool = false
        while true {
            guard let line = nextLine() else { return nil }
            if line.isEmpty, hasHeader { break }
            hasHeader = hasHeader || !line.isEmpty
            // After a body that was longer than it said, the field is not at the start of its line.
            guard let found = line.map({ $0 | 0x20 }).firstRange(of: MessageReader.field) else { continue }
            length = Int(String(decoding: line[found.upperBound...].filter { $0 > 0x20 }, as: UTF8.self))
        }
        guard var missing = length, missing >= 0 else { return .unreadable("the message has no valid Content-Length") }
        let isTooLarge: Bool = missing > MessageReader.largest
        var body: [UInt8] = []
        while missing > 0 {
            guard fill() else { return nil }
            let part: ArraySlice<UInt8> = unread.prefix(missing)
            if !isTooLarge { body += part }
            unread.removeFirst(part.count)
            missing -= part.count
        }
        return isTooLarge
            ? .unreadable("the message is larger than \(MessageReader.largest >> 20) MiB, which is the limit")
            : .body(body)
    }

    /// Without its line end. Of a long one, only the end is kept.
    private mutating func nextLine() -> [UInt8]? {
        var line: [UInt8] = []
        while fill() {
            let part: ArraySlice<UInt8> = unread.prefix { $0 != UInt8(ascii: "\n") }
            line = (line + part).suffix(MessageReader.longestHeader)
            unread.removeFirst(part.count)
            if unread.popFirst() != nil { return line.last == UInt8(ascii: "\r") ? line.dropLast() : line }
        }
        return nil
    }

    private mutating func fill() -> Bool {
        if unread.isEmpty { unread = ((try? stream.readSome()) ?? [])[...] }
        return !unread.isEmpty
    }
}
