import ShapeCodecs
import ShapeStrings

/// Numbers the objects of a file, and remembers where each starts. Their bytes are taken away page by page.
struct ObjectStore {
    /// The kinds of resource, by their keys. An object's name is its number after an R.
    enum Kind: String, CaseIterable {
        case state = "ExtGState"
        case pattern = "Pattern"
        case drawing = "XObject"
        case font = "Font"
    }

    private(set) var pending: [UInt8] = Array("%PDF-1.7\n%".utf8) + [0xE2, 0xE3, 0xCF, 0xD3, 10]
    private var taken: Int = 0
    private var offsets: [Int] = []
    private var known: [String: Int] = [:]

    var count: Int { offsets.count }

    /// For an object that others refer to before it is written.
    mutating func reserve() -> Int {
        offsets.append(0)
        return offsets.count
    }

    @discardableResult mutating func add(_ text: String, as reserved: Int? = nil) -> Int {
        add(Array(text.utf8), as: reserved)
    }

    /// Equal ones are stored once.
    mutating func share(_ text: String) -> Int {
        if let number = known[text] { return number }
        known[text] = count + 1
        return add(text)
    }

    /// With no `filter` the content is compressed here, unless it is tiny.
    mutating func addStream(_ fields: String, _ content: [UInt8], filter: String? = nil) -> Int {
        let packs: Bool = filter == nil && content.count > 100
        let data: [UInt8] = packs ? content.compressed : content
        let method: String = (packs ? "FlateDecode" : filter).map { "/Filter/\($0)" } ?? ""
        return add(
            Array("<<\(fields)\(method)/Length \(data.count)>>\nstream\n".utf8) + data + "\nendstream".utf8, as: nil)
    }

    /// Sharing goes no further than a page, so memory does not grow with the pages.
    mutating func take() -> [UInt8] {
        defer { (taken, pending, known) = (taken + pending.count, [], [:]) }
        return pending
    }

    /// The rest of the file.
    mutating func finish(trailer: String) -> [UInt8] {
        let start: Int = taken + pending.count
        pending += "xref\n0 \(count + 1)\n0000000000 65535 f \n".utf8
        for offset in offsets { pending += "\(String(offset).zeroPadded(to: 10)) 00000 n \n".utf8 }
        pending += "trailer\n<</Size \(count + 1)\(trailer)>>\nstartxref\n\(start)\n%%EOF\n".utf8
        return take()
    }

    private mutating func add(_ body: [UInt8], as reserved: Int?) -> Int {
        let number: Int = reserved ?? reserve()
        offsets[number - 1] = taken + pending.count
        pending += "\(number) 0 obj\n".utf8 + body + "\nendobj\n".utf8
        return number
    }
}
