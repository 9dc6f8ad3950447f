import ShapeTerminal
import Testing

@Suite struct RepliesTests {
    @Test func answersAreTakenFromAmongKeysWhereverTheBytesAreCut() {
        let bytes = Array("a\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[Aé\u{1B}[6;18;9t\u{1B}b\u{1B}[?64;4;22cz".utf8)
        for cut in bytes.indices {
            var replies = Replies()
            replies.areAwaited = true
            var (keys, piece) = ([UInt8](), Array(bytes[..<cut]))
            if !replies.extract(from: &piece) { (keys, piece) = (piece, []) }
            piece += bytes[cut...]
            let wantsMore = replies.extract(from: &piece)
            #expect(!wantsMore && keys + piece == Array("a\u{1B}[Aé\u{1B}bz".utf8))
            #expect(replies.hasKitty && replies.hasSixel && !replies.areAwaited)
            #expect(replies.cell?.width == 9 && replies.cell?.height == 18)
        }
    }

    @Test func refusalsAndNonsenseGrantNothing() {
        var replies = Replies()
        replies.areAwaited = true
        var bytes = Array("\u{1B}_Gi=31;ENOTSUPPORTED\u{1B}\\\u{1B}[6;0;99999999999999999999t\u{1B}[?4;42c".utf8)
        _ = replies.extract(from: &bytes)
        #expect(bytes.isEmpty && !replies.hasKitty && !replies.hasSixel && replies.cell == nil)
    }
}
