import ShapeStrings

/// Something wrong with an SVG file, or something in it that is not drawn.
package struct SVGProblem: Error, Hashable, Sendable {
    /// From 1, or 0 for the file as a whole.
    package let line: Int
    package let message: String

    init(_ message: String, line: Int) {
        self.line = line
        self.message = message
    }
}

struct Element: Sendable {
    /// Of the text between tags.
    static let textName: String = "#text"

    /// Its place among the file's elements.
    let index: Int
    /// One of another vocabulary keeps its prefix.
    let name: String
    let line: Int
    let parent: Int?
    var attributes: [String: String] = [:]
    /// Without what is read only once.
    var attributeBytes: Int = 0
    var children: [Int] = []
    var text: [UInt8] = []

    subscript(attribute: String) -> String? { attributes[attribute] }

    var tag: String { "<\(name.prefix(40))>" }
}

/// The elements of an SVG file, before any of them is understood.
package final class SVGFile: Sendable {
    /// In the order of the text. The first is the root.
    let elements: [Element]
    let ids: [String: Int]
    package let byteCount: Int

    package init(bytes: [UInt8]) throws(SVGProblem) {
        guard !bytes.starts(with: [0x1F, 0x8B]) else {
            throw SVGProblem("it is compressed; unpack it with gunzip", line: 0)
        }
        let text: String
        do {
            text = try DecodedText(bytes: bytes).text
        } catch {
            throw SVGProblem("it is not an SVG file: \(error.message)", line: 0)
        }
        elements = try XMLReader.elements(in: text)
        byteCount = bytes.count
        guard elements[0].name == "svg" else {
            throw SVGProblem("it is not an SVG file: it starts with \(elements[0].tag)", line: elements[0].line)
        }
        ids = Dictionary(elements.lazy.compactMap { (element: Element) in element["id"].map { ($0, element.index) } }) {
            first, _ in first
        }
    }

    package var allIDs: [String] { ids.sorted { $0.value < $1.value }.map(\.key) }

    package var heldBytes: Int { 2 * byteCount + 400 * elements.count }

    func children(of element: Element) -> [Element] { element.children.map { elements[$0] } }

    /// The element that `#id` names.
    func element(at link: some StringProtocol) -> Element? {
        link.first == "#" ? ids[String(link.dropFirst())].map { elements[$0] } : nil
    }
}
