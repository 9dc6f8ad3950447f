import ShapeGeometry
import ShapeScene

/// Turns elements into artwork, from the root down.
final class Importer {
    let file: SVGFile
    let surroundings: SVGSurroundings
    let account: Account
    /// The elements that are being drawn, so that a link back to one is found.
    var active: Set<Int> = []
    /// For each ancestor of the one element that is wanted, the child that leads to it.
    var wayToChosen: [Int: Int] = [:]
    /// By element, what does not depend on who uses it.
    var paths: [Int: SharedPath] = [:]
    var images: [Int: (size: Size, artwork: Artwork)?] = [:]
    var linkedImages: [String: (size: Size, artwork: Artwork)?] = [:]
    var stops: [Int: [GradientStop]] = [:]
    lazy var fonts: [String: GlyphFont] = GlyphFont.all(in: file)
    var isInClip: Bool = false
    private var sheet: StyleSheet = StyleSheet()
    private var declared: [Int: [Property: String]] = [:]

    init(_ file: SVGFile, _ surroundings: SVGSurroundings, account: Account) throws(SVGProblem) {
        self.file = file
        self.surroundings = surroundings
        self.account = account
        for element in file.elements where element.name == "style" && ["text/css", ""].contains(element["type"] ?? "") {
            let text: [UInt8] = file.children(of: element).flatMap(\.text)
            try account.spend(4 * text.count, on: element)
            for rule in sheet.add(String(decoding: text, as: UTF8.self)) {
                warn(element, "has the rule '\(rule.prefix(40))', which is not followed")
            }
        }
    }

    func warn(_ element: Element, _ words: String) {
        account.warn(SVGProblem("\(element.tag) \(words)", line: element.line))
    }

    func style(of element: Element, in parent: Style) throws(SVGProblem) -> Style {
        if declared[element.index] == nil { declared[element.index] = try cascade(element) }
        let style: Style = parent.child(with: declared[element.index] ?? [:])
        try account.spend(style.byteCount + element.attributes.count, on: element)
        return style
    }

    /// The style that it has where it is written, and not where it is used.
    func ownStyle(of element: Element, viewport: Size) throws(SVGProblem) -> Style {
        let parent: Style
        if let index = element.parent {
            parent = try ownStyle(of: file.elements[index], viewport: viewport)
        } else {
            parent = Style(viewport: viewport)
        }
        return try style(of: element, in: parent)
    }

    /// The element that a property or an `href` names, if it is of one of these kinds.
    func target(_ link: String?, among names: [String]? = nil, from element: Element) -> Element? {
        guard let link = link?.trimmed, !link.isEmpty else { return nil }
        if !link.hasPrefix("#") { warn(element, "links to '\(link.prefix(60))' in another file, which is not read") }
        return file.element(at: link).flatMap { names?.contains($0.name) ?? true ? $0 : nil }
    }

    /// It and those that it takes its attributes from by `href`, nearest first.
    func chain(from element: Element, among names: [String]) throws(SVGProblem) -> [Element] {
        var chain: [Element] = [element]
        while let next = target(chain[chain.count - 1]["href"], among: names, from: element),
            !chain.contains(where: { $0.index == next.index })
        {
            guard chain.count < Limits.deepestNesting else { throw SVGProblem(Limits.tooDeep, line: next.line) }
            chain.append(next)
        }
        for link in chain { try account.spend(chain.count + link.attributeBytes, on: link) }
        return chain
    }

    /// Nil, with a warning, if the element is already being drawn.
    func entering(_ element: Element, _ body: () throws(SVGProblem) -> Artwork?) throws(SVGProblem) -> Artwork? {
        guard active.insert(element.index).inserted else {
            warn(element, "is used inside itself, where it is left out")
            return nil
        }
        defer { active.remove(element.index) }
        try account.enter(element)
        defer { account.leave() }
        return try body()
    }

    private func cascade(_ element: Element) throws(SVGProblem) -> [Property: String] {
        var all: [Declaration] = element.attributes.compactMap { (name: String, value: String) in
            guard let property = Property.byName[name], property.isAttribute else { return nil }
            return Declaration(property: property, value: value.trimmed, isImportant: false)
        }
        for name in element.unreadableLengths {
            warn(element, "has '\(name)=\(element[name]?.prefix(40) ?? "")', which is not followed")
        }
        for rule in sheet.candidates(for: element) {
            let matches: Bool = try rule.selector.matches(element, in: file) { (work: Int) throws(SVGProblem) in
                try account.spend(work, on: element)
            }
            guard matches else { continue }
            try account.spend(rule.declarations.reduce(0) { $0 + 8 + $1.value.utf8.count }, on: element)
            all += rule.declarations
        }
        all += Declaration.list(element["style"] ?? "")
        var values: [Property: String] = [:]
        var refused: [Property: String] = [:]
        for declaration in all.filter({ !$0.isImportant }) + all.filter(\.isImportant) where !declaration.value.isEmpty
        {
            let value: String = declaration.property.normalized(declaration.value)
            if declaration.property.accepts(value) {
                values[declaration.property] = value
            } else {
                refused[declaration.property] = declaration.value
            }
        }
        // Figma follows each colour with one of a wider gamut, for the viewers that know it.
        for (property, value) in refused.sorted(by: { $0.key.rawValue < $1.key.rawValue })
        where values[property] == nil || !value.hasPrefix("color(") {
            warn(element, "has '\(property.rawValue): \(value.prefix(40))', which is not followed")
        }
        return values
    }
}

extension Element {
    /// The names of those of its lengths that cannot be read.
    fileprivate var unreadableLengths: [String] {
        guard !["text", "tspan"].contains(name), name != "svg" || parent != nil else { return [] }
        return ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2", "offset"].filter {
            self[$0].map { !["auto", ""].contains($0) && Length($0) == nil } ?? false
        }
    }
}
