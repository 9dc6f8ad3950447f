/// Names, ids, classes, attributes and `:first-child`, joined by spaces or `>`.
struct Selector {
    /// What one element must be.
    private struct Step {
        var tests: [String] = []
        /// Whether the step before it must match its parent, and not just any ancestor.
        var isChild: Bool = false
    }

    private static let mostSteps: Int = 32

    private var steps: [Step] = []

    init?(_ source: Substring) {
        var isChild: Bool = false
        for word in source.flatMap({ $0 == ">" ? Array(" > ") : [$0] }).split(whereSeparator: \.isWhitespace) {
            defer { isChild = word == [">"] }
            guard word != [">"] else { continue }
            var step: Step = Step(isChild: isChild)
            for character in word where character != "*" || Selector.isOpenBracket(step.tests.last) {
                if step.tests.isEmpty || (".#[:".contains(character) && !Selector.isOpenBracket(step.tests.last)) {
                    step.tests.append("")
                }
                step.tests[step.tests.count - 1].append(character)
            }
            guard step.tests.allSatisfy(Selector.isKnown) else { return nil }
            steps.append(step)
        }
        guard (1...Selector.mostSteps).contains(steps.count) else { return nil }
    }

    private static func isOpenBracket(_ test: String?) -> Bool { test?.first == "[" && test?.last != "]" }

    private static func isKnown(_ test: String) -> Bool {
        if test.hasPrefix(":") { return [":root", ":first-child", ":hover", ":focus", ":active"].contains(test) }
        return !test.contains { #"+~|^$*\"#.contains($0) } && !isOpenBracket(test)
    }

    /// CSS's specificity.
    var weight: Int {
        steps.flatMap(\.tests).reduce(0) {
            $0 + ($1.hasPrefix("#") ? 1 << 40 : ".[:".contains($1.first ?? " ") ? 1 << 20 : 1)
        }
    }

    /// A name, `#id` or `.class` that every matching element has. It is empty if there is none.
    var key: String { steps[steps.count - 1].tests.last { $0.first != "[" && $0.first != ":" } ?? "" }

    /// `spend` is told of each comparison, since descendants can be matched in very many ways.
    func matches(_ element: Element, in file: SVGFile, spend: (Int) throws(SVGProblem) -> Void) throws(SVGProblem)
        -> Bool
    {
        func matches(_ element: Element, through last: Int) throws(SVGProblem) -> Bool {
            let each: Int = 8 + (element["class"]?.utf8.count ?? 0)
            try spend(steps[last].tests.reduce(each) { $0 + each + $1.utf8.count })
            guard steps[last].tests.allSatisfy({ element.passes($0, in: file) }) else { return false }
            guard last > 0 else { return true }
            var next: Int? = element.parent
            while let ancestor = next.map({ file.elements[$0] }) {
                if try matches(ancestor, through: last - 1) { return true }
                next = steps[last].isChild ? nil : ancestor.parent
            }
            return false
        }
        return try matches(element, through: steps.count - 1)
    }
}

extension Element {
    var classes: [Substring] { self["class"]?.split(whereSeparator: \.isWhitespace) ?? [] }

    fileprivate func passes(_ test: String, in file: SVGFile) -> Bool {
        switch test.first {
        case "#": return self["id"]?[...] == test.dropFirst()
        case ".": return classes.contains(test.dropFirst())
        case ":":
            guard let parent else { return test == ":root" }
            return test == ":first-child" && file.elements[parent].children.first == index
        case "[":
            let sides: [Substring] = test.dropFirst().dropLast().split(separator: "=", maxSplits: 1)
            guard let value = sides.first.flatMap({ self[String($0)] }) else { return false }
            return sides.count == 1 || value == sides[1].filter { $0 != "\"" && $0 != "'" }
        default: return name == test
        }
    }
}
