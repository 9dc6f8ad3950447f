/// What importing one file, and the files inside it, has used and found.
final class Account {
    private static let bytesPerElement: Int = 400

    private(set) var bytes: Int = 0
    private let memoryLimit: Int
    private let mostWork: Int
    private var workDone: Int = 0
    private var elements: Int = 0
    private var pixels: Int = 0
    private var depth: Int = 0
    private var warnings: [SVGProblem] = []
    private var seen: Set<SVGProblem> = []

    init(for file: SVGFile, memoryLimit: Int) {
        self.memoryLimit = memoryLimit
        mostWork = Limits.spareWork + Limits.workPerByte * file.byteCount
    }

    /// As a script's steps count work.
    var steps: Int { 100 * elements + (bytes + workDone + pixels) / 16 }

    var allWarnings: [SVGProblem] {
        let more: Int = seen.count - warnings.count
        return warnings.sorted { $0.line < $1.line }
            + (more > 0 ? [SVGProblem("\(more) more things are not drawn as written", line: 0)] : [])
    }

    func warn(_ problem: SVGProblem) {
        if seen.insert(problem).inserted, warnings.count < Limits.mostWarnings { warnings.append(problem) }
    }

    func spend(_ work: Int, on element: Element) throws(SVGProblem) {
        workDone += work
        guard workDone <= mostWork else { throw SVGProblem(Limits.tooMuchWork, line: element.line) }
    }

    func charge(bytes count: Int, on element: Element) throws(SVGProblem) {
        bytes += count
        guard bytes <= memoryLimit else {
            throw SVGProblem("it needs more memory than the limit; raise that with --max-memory", line: element.line)
        }
    }

    /// For things that are drawn: elements, tiles, markers and glyphs.
    func count(_ count: Int, on element: Element) throws(SVGProblem) {
        elements += count
        guard elements <= Limits.mostElements else { throw SVGProblem(Limits.tooMany, line: element.line) }
        try charge(bytes: count * Account.bytesPerElement, on: element)
    }

    /// For an image or a file inside the file.
    func count(pixels count: Int, on element: Element) throws(SVGProblem) {
        pixels += count
        guard pixels <= Limits.mostImagePixels else {
            throw SVGProblem("its images have more than 536 million pixels, which is the limit", line: element.line)
        }
    }

    func enter(_ element: Element) throws(SVGProblem) {
        guard depth < Limits.deepestNesting else { throw SVGProblem(Limits.tooDeep, line: element.line) }
        try count(1, on: element)
        try spend(element.attributeBytes + element.children.count, on: element)
        depth += 1
    }

    func leave() { depth -= 1 }
}
