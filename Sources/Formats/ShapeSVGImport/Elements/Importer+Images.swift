import ShapeCodecs
import ShapeGeometry
import ShapeScene
import ShapeStrings

extension Importer {
    func image(_ element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        guard style.isVisible else { return nil }
        if images[element.index] == nil {
            let link: String = element["href"] ?? ""
            if linkedImages[link] == nil { linkedImages[link] = .some(try load(element)) }
            images[element.index] = linkedImages[link]
        }
        guard let (size, artwork) = images[element.index] ?? nil else { return nil }
        let (width, height): (Double?, Double?) = (style.x(element["width"]), style.y(element["height"]))
        let box: Rect = Rect(
            origin: style.point(element["x"], element["y"]),
            size: Size(
                width ?? size.width * (height ?? size.height) / size.height,
                height ?? size.height * (width ?? size.width) / size.width))
        guard box.hasArea else { return nil }
        return Artwork(.sealed(artwork))
            .transformed(by: Transform(fitting: Rect(size: size), into: box, element["preserveAspectRatio"]))
            .clipped(to: box).standing(for: .rectangle(box, .black))
    }

    private func load(_ element: Element) throws(SVGProblem) -> (size: Size, artwork: Artwork)? {
        guard let link = element["href"]?.trimmed, !link.isEmpty else { return nil }
        guard let bytes = bytes(at: link) else {
            warn(
                element,
                link.hasPrefix("data:")
                    ? "has broken data, and is not drawn"
                    : "links to '\(link.prefix(60))', which is not a file under the root")
            return nil
        }
        try account.spend(bytes.count / 16, on: element)
        if bytes.prefix(64).first(where: { $0 > 32 && $0 < 128 }) == UInt8(ascii: "<") {
            return try nestedFile(bytes, in: element)
        }
        let bitmap: Bitmap
        do {
            bitmap = try Bitmap(file: bytes, memoryLimit: surroundings.memoryLimit, cache: surroundings.levels)
        } catch {
            warn(element, "is not drawn: \(error.message)")
            return nil
        }
        try account.count(pixels: bitmap.width * bitmap.height, on: element)
        try account.charge(bytes: bitmap.heldBytes, on: element)
        return (Size(Double(bitmap.width), Double(bitmap.height)), Artwork(.image(bitmap)))
    }

    /// As in a browser, it may read no further files.
    private func nestedFile(_ bytes: [UInt8], in element: Element) throws(SVGProblem) -> (size: Size, artwork: Artwork)?
    {
        try account.spend(bytes.count, on: element)
        let inner: SVGFile
        do {
            inner = try SVGFile(bytes: bytes)
        } catch {
            if error.message.hasSuffix("the limit") { throw SVGProblem(error.message, line: element.line) }
            warn(element, "is not drawn: \(error.message)")
            return nil
        }
        try account.count(inner.elements.count, on: element)
        let alone: SVGSurroundings = SVGSurroundings(memoryLimit: surroundings.memoryLimit, levels: surroundings.levels)
        return try Importer(inner, alone, account: account).whole()
    }

    private func bytes(at link: String) -> [UInt8]? {
        guard link.hasPrefix("data:") else {
            let isURL: Bool = link.prefix { $0 != "/" }.contains(":") || link.hasPrefix("//")
            return isURL ? nil : surroundings.read(String(decoding: Importer.unescaped(link.utf8), as: UTF8.self))
        }
        guard let comma = link.utf8.firstIndex(of: UInt8(ascii: ",")) else { return nil }
        let data: [UInt8] = Importer.unescaped(link.utf8[comma...].dropFirst())
        return link[..<comma].hasSuffix("base64") ? [UInt8](base64: data) : data
    }

    /// Reads `%20` and the like.
    private static func unescaped(_ text: some Sequence<UInt8>) -> [UInt8] {
        var rest: ArraySlice<UInt8> = Array(text)[...]
        var bytes: [UInt8] = []
        while let byte = rest.popFirst() {
            let escaped: UInt8? =
                byte == UInt8(ascii: "%") ? UInt8(String(decoding: rest.prefix(2), as: UTF8.self), radix: 16) : nil
            bytes.append(escaped ?? byte)
            if escaped != nil { rest = rest.dropFirst(2) }
        }
        return bytes
    }
}
