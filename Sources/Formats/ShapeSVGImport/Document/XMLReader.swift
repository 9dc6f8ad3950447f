import CExpat

/// Reads XML with expat, which opens nothing by itself. The entities that a file declares may be used, as Illustrator does.
final class XMLReader {
    private static let tooLong: String =
        "its entities or default attributes make it over 10 times as long, which is the limit"

    private var elements: [Element] = []
    private var open: [Int] = []
    private var entities: Int = 0
    private var failure: SVGProblem?
    /// By prefix. The usual two need no declaring, since SVG that was cut out of a page often lacks that.
    private var namespaces: [String: String] = ["svg": "/2000/svg", "xlink": "/1999/xlink"]
    private var bytesLeft: Int
    private let parser: XML_Parser

    private init(_ parser: XML_Parser, byteCount: Int) {
        self.parser = parser
        bytesLeft = Limits.spareWork + 10 * byteCount
    }

    /// There is at least one.
    static func elements(in text: String) throws(SVGProblem) -> [Element] {
        // The text is decoded already, whatever its first line says.
        guard let parser = XML_ParserCreate("UTF-8") else { throw SVGProblem("there is no memory to read it", line: 0) }
        defer { XML_ParserFree(parser) }
        let reader: XMLReader = XMLReader(parser, byteCount: text.utf8.count)
        reader.installHandlers()
        // Many tools leave a blank line above the declaration, which expat would refuse.
        let body: Substring = text.drop(while: \.isWhitespace)
        reader.skippedLines = text[..<body.startIndex].count(where: \.isNewline)
        let status: XML_Status = body.withCString { XML_Parse(parser, $0, Int32(clamping: body.utf8.count), 1) }
        if let failure = reader.failure { throw failure }
        guard status == XML_STATUS_OK else { throw SVGProblem(reader.reason, line: reader.line) }
        return reader.elements
    }

    private var skippedLines: Int = 0

    private var line: Int { skippedLines + Int(XML_GetCurrentLineNumber(parser)) }

    private var reason: String {
        let code: XML_Error = XML_GetErrorCode(parser)
        if code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH { return XMLReader.tooLong }
        return "its XML is broken: " + (XML_ErrorString(code).map { String(cString: $0) } ?? "")
    }

    private static func from(_ context: UnsafeMutableRawPointer?) -> XMLReader? {
        context.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }.flatMap {
            $0.failure == nil ? $0 : nil
        }
    }

    private func installHandlers() {
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetStartElementHandler(parser) { context, name, pairs in
            guard let name, let pairs else { return }
            guard let reader = XMLReader.from(context) else { return }
            var attributes: [(name: String, value: String)] = []
            while let key = pairs[2 * attributes.count], let value = pairs[2 * attributes.count + 1] {
                attributes.append((String(cString: key), String(cString: value)))
            }
            reader.start(String(cString: name), attributes)
        }
        XML_SetEndElementHandler(parser) { context, _ in _ = XMLReader.from(context)?.open.popLast() }
        XML_SetCharacterDataHandler(parser) { context, text, count in
            XMLReader.from(context)?.add(text: UnsafeRawBufferPointer(start: text, count: Int(count)))
        }
        XML_SetEntityDeclHandler(parser) { context, _, _, value, _, _, _, _, _ in
            XMLReader.from(context)?.declareEntity(isOutside: value == nil)
        }
    }

    private func start(_ name: String, _ attributes: [(name: String, value: String)]) {
        guard open.count < Limits.deepestNesting else { return fail(Limits.tooDeep) }
        for (key, value) in attributes where key.hasPrefix("xmlns:") { namespaces[String(key.dropFirst(6))] = value }
        add(localName(name, in: "/2000/svg") ?? name)
        var (kept, bytes): ([String: String], Int) = ([:], 0)
        for (written, value) in attributes {
            let key: String = localName(written, in: "/1999/xlink") == "href" ? "href" : written
            if key == written || kept[key] == nil { kept[key] = value }
            let isReadOnce: Bool =
                ["d", "points", "style"].contains(key) || (key == "href" && elements.last?.name == "image")
            bytes += 1 + (isReadOnce ? 0 : value.utf8.count)
            spend(32 + written.utf8.count + value.utf8.count)
        }
        elements[elements.count - 1].attributes = kept
        elements[elements.count - 1].attributeBytes = bytes
        open.append(elements.count - 1)
    }

    private func localName(_ name: String, in namespace: String) -> String? {
        guard let colon = name.utf8.firstIndex(of: UInt8(ascii: ":")),
            namespaces[String(name[..<colon])]?.hasSuffix(namespace) == true
        else { return nil }
        return String(name[colon...].dropFirst())
    }

    /// Entities and a DTD's default attributes can make a short file long.
    private func spend(_ bytes: Int) {
        bytesLeft -= bytes
        if bytesLeft < 0 { fail(XMLReader.tooLong) }
    }

    private func add(_ name: String) {
        if elements.count >= Limits.mostElements { fail(Limits.tooMany) }
        if let parent = open.last { elements[parent].children.append(elements.count) }
        elements.append(Element(index: elements.count, name: name, line: line, parent: open.last))
    }

    private func add(text: UnsafeRawBufferPointer) {
        guard let parent = open.last, ["style", "text", "tspan", "textPath"].contains(elements[parent].name) else {
            return
        }
        if elements[parent].children.last != elements.count - 1 || elements.last?.name != Element.textName {
            add(Element.textName)
        }
        spend(text.count)
        elements[elements.count - 1].text += text
    }

    /// Older versions of expat recurse through entities that name one another, so their number is bounded.
    private func declareEntity(isOutside: Bool) {
        entities += 1
        if isOutside { fail("it declares an outside entity, and those are never read") }
        if entities > Limits.mostEntities { fail("it declares more than 1,000 entities, which is the limit") }
    }

    private func fail(_ message: String) {
        failure = failure ?? SVGProblem(message, line: line)
        XML_StopParser(parser, 0)
    }
}
