import ShapeScene
import ShapeStrings

/// Turns elements into text, one to a line.
struct SVGWriter {
    private static let prefixLength: Int = 7

    var bytes: [UInt8] = []
    private var meter: WorkMeter
    /// Where generated ids start. Their prefix comes from the whole text, so it is filled in last.
    private var prefixes: [Int] = []

    init(limits: WorkLimits) { meter = WorkMeter(limits) }

    /// Two files share ids only if they are the same, so that neither takes the other's definitions within one page.
    mutating func finish() -> [UInt8] {
        guard !prefixes.isEmpty else { return bytes }
        var hash: UInt64 = bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        let letters: [UInt8] = Array("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ".utf8)
        for place in 0..<Self.prefixLength {
            for start in prefixes { bytes[start + place] = letters[Int(hash % 52)] }
            hash /= 52
        }
        return bytes
    }

    mutating func write(_ element: SVGElement, depth: Int = 0, inheritsPaint: Bool = false) throws(LimitError) {
        let start: Int = bytes.count
        indent(depth)
        put("<")
        put(element.tag.rawValue)
        for attribute in element.attributes where attribute.name != .content && !(inheritsPaint && attribute.isPaint) {
            if case .image(let image) = attribute.value {
                try embed(image, as: attribute.name, for: element.origin)
            } else {
                put(attribute)
            }
        }
        try meter.spend(Cost.writtenElement + (bytes.count - start) / Cost.writtenBytesPerStep, at: element.origin)
        try meter.requireRoom(for: bytes.count, at: element.origin)
        if let content = element[.content] {
            put(">")
            put(content)
        } else if element.children.isEmpty {
            return put("/>\n")
        } else {
            put(">\n")
            try write(element.children, depth: depth + 1, mayGroup: element.tag == .svg || element.tag == .g)
            indent(depth)
        }
        put("</\(element.tag.rawValue)>\n")
    }

    /// Neighbours that are painted alike go in a group, which says so once.
    private mutating func write(_ elements: [SVGElement], depth: Int, mayGroup: Bool) throws(LimitError) {
        var start: Int = 0
        while start < elements.count {
            let paint: [SVGAttribute] = mayGroup ? elements[start].paint : []
            var end: Int = start + 1
            while end < elements.count, !paint.isEmpty, elements[end].paint == paint { end += 1 }
            let isGroup: Bool = end - start >= 3
            if isGroup {
                indent(depth)
                put("<g")
                for attribute in paint { put(attribute) }
                put(">\n")
            }
            for index in start..<end {
                try write(elements[index], depth: depth + (isGroup ? 1 : 0), inheritsPaint: isGroup)
            }
            if isGroup {
                indent(depth)
                put("</g>\n")
            }
            start = end
        }
    }

    private mutating func embed(_ image: EmbeddedImage, as name: SVGAttribute.Name, for origin: SourceMark)
        throws(LimitError)
    {
        let file: [UInt8] = try image.file(for: origin)
        try meter.requireRoom(for: bytes.count + file.count / 3 * 4, at: origin)
        put(" \(name.rawValue)=\"data:image/\(file.first == 0xFF ? "jpeg" : "png");base64,")
        bytes.appendBase64(file)
        put("\"")
    }

    mutating func put(_ text: String) { bytes.append(contentsOf: text.utf8) }

    mutating func put(id: Int) {
        prefixes.append(bytes.count)
        bytes.append(contentsOf: repeatElement(0, count: Self.prefixLength))
        put(String(id))
    }

    private mutating func put(_ attribute: SVGAttribute) {
        put(" ")
        put(attribute.name.rawValue)
        put("=\"")
        put(attribute.value)
        put("\"")
    }

    private mutating func indent(_ depth: Int) {
        bytes.append(contentsOf: repeatElement(UInt8(ascii: " "), count: min(depth, 16)))
    }
}
