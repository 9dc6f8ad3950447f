import CExpat

/// Reads XML with expat, which opens nothing by itself. The entities that a file declares may be used, as Illustrator does.
final class XMLReader {
    private var elements: [Element] = []
    private var open: [Int] = []
    private var entities: Int = 0
    private var failure: SVGProblem?
    private let parser: XML_Parser

    private init(_ parser: XML_Parser) { self.parser = parser }

    /// There is at least one.
    static func elements(in text: String) throws(SVGProblem) -> [Element] {
        // The text is decoded already, whatever its first line says.
        guard let parser = XML_ParserCreate("UTF-8") else { throw SVGProblem("there is no memory to read it", line: 0) }
        defer { XML_ParserFree(parser) }
        let reader: XMLReader = XMLReader(parser)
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
        if code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH {
            return "its entities make it more than 100 times as long, which is the limit"
        }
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
            var attributes: [String: String] = [:]
            var index: Int = 0
            while let key = pairs[index].map({ String(cString: $0) }),
                let value = pairs[index + 1].map({ String(cString: $0) })
            {
                if key.hasSuffix(":href") {
                    attributes["href"] = attributes["href"] ?? value
                } else {
                    attributes[key] = value
                }
                index += 2
            }
            XMLReader.from(context)?.start(String(cString: name), attributes)
        }
        XML_SetEndElementHandler(parser) { context, _ in _ = XMLReader.from(context)?.open.popLast() }
        XML_SetCharacterDataHandler(parser) { context, text, count in
            XMLReader.from(context)?.add(text: UnsafeRawBufferPointer(start: text, count: Int(count)))
        }
        XML_SetEntityDeclHandler(parser) { context, _, _, value, _, _, _, _, _ in
            XMLReader.from(context)?.declareEntity(isOutside: value == nil)
        }
    }

    private func start(_ name: String, _ attributes: [String: String]) {
        guard open.count < Limits.deepestNesting else { return fail(Limits.tooDeep) }
        add(name.hasPrefix("svg:") ? String(name.dropFirst(4)) : name)
        elements[elements.count - 1].attributes = attributes
        open.append(elements.count - 1)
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
