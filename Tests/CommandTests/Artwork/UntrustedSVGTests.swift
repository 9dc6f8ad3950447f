import TestSupport
import Testing

@Suite struct UntrustedSVGTests {
    struct Hostile: CustomTestStringConvertible {
        let testDescription: String
        let file: String
        let limit: String

        init(_ name: String, _ file: String, _ limit: String) {
            (testDescription, self.file, self.limit) = (name, file, limit)
        }
    }

    private static func levels(_ count: Int, _ line: (Int) -> String) -> String { (1...count).map(line).joined() }
    private static func times(_ count: Int, _ text: String) -> String { String(repeating: text, count: count) }

    private static let square = #"<rect id="a0" width="9" height="9"/>"#

    private static let files = [
        Hostile(
            "an entity bomb",
            "<!DOCTYPE svg [<!ENTITY e0 'ha'>" + levels(12) { "<!ENTITY e\($0) '\(times(10, "&e\($0 - 1);"))'>" }
                + "]><svg class='&e12;'/>", "10 times"),
        Hostile(
            "a chain of entities",
            "<!DOCTYPE svg [<!ENTITY e0 'ha'>" + levels(50_000) { "<!ENTITY e\($0) '&e\($0 - 1);'>" }
                + "]><svg class='&e50000;'/>", "1,000 entities"),
        Hostile(
            "a long default attribute",
            "<!DOCTYPE svg [<!ATTLIST g class CDATA '\(times(200_000, "a"))'>]><svg>\(times(20_000, "<g/>"))</svg>",
            "10 times"),
        Hostile(
            "many attributes that are used often",
            "<svg><g id='a'" + levels(50_000) { " a\($0)=''" } + "/>\(times(50_000, "<use href='#a'/>"))</svg>", "limit"
        ),
        Hostile("deep groups", "<svg>" + times(100_000, "<g>") + times(100_000, "</g>") + "</svg>", "256"),
        Hostile("a cycle", "<svg><g id='a'><use href='#b'/></g><g id='b'><use href='#a'/></g></svg>", "256"),
        Hostile(
            "a chain of uses", "<svg>\(square)" + levels(999) { "<use id='a\($0)' href='#a\($0 - 1)'/>" } + "</svg>",
            "256"),
        Hostile(
            "uses that fan out",
            "<svg>\(square)" + levels(20) { "<g id='a\($0)'>\(times(10, "<use href='#a\($0 - 1)'/>"))</g>" } + "</svg>",
            "limit"),
        Hostile(
            "masks that fan out",
            "<svg>"
                + levels(30) {
                    "<mask id='m\($0)'>\(times(3, "<rect width='9' height='9' mask='url(#m\($0 - 1))'/>"))</mask>"
                } + "<rect width='9' height='9' mask='url(#m30)'/></svg>", "limit"),
        Hostile(
            "patterns in patterns",
            "<svg>"
                + levels(8) {
                    "<pattern id='p\($0)' width='.1' height='.1'><rect width='9' height='9' fill='url(#p\($0 - 1)) red'/></pattern>"
                } + "<rect width='9' height='9' fill='url(#p8)'/></svg>", "limit"),
        Hostile(
            "a selector that matches in many ways",
            "<svg><style>x \(times(20, "g ")) { fill: red }</style>" + times(200, "<g>") + times(200, "</g>")
                + "</svg>",
            "limit"),
    ]

    @Test(arguments: files) func aHostileFileMeetsALimit(hostile: Hostile) throws {
        let folder = try TemporaryFolder()
        try folder.put(hostile.file, "a.svg")
        try folder.put(#"svg("a.svg")"#, "a.shape")
        let run = try folder.bash("ulimit -v 3145728; shape render a.shape -o a.png")
        #expect(
            run.status == 1 && run.errors.contains("a.shape:1:") && run.errors.contains(hostile.limit), "\(run.errors)")
    }

    /// The picture beyond the root is one that would show.
    @Test(arguments: [
        "../red.svg", "FOLDER/red.svg", "file://FOLDER/red.svg", "%2e%2e/red.svg", "link.svg", "inner.svg",
    ])
    func nothingBeyondTheRootIsRead(link: String) throws {
        let folder = try TemporaryFolder()
        func holder(_ link: String) -> String {
            "<svg viewBox='0 0 9 9'><image width='9' height='9' href='\(link.replacing("FOLDER", with: folder.path))'/></svg>"
        }
        try folder.put("<svg viewBox='0 0 9 9'>\(Self.square)</svg>", "red.svg")
        try folder.put(holder(link), "root/a.svg")
        try folder.put(holder("../red.svg"), "root/inner.svg")
        try folder.put(holder("red.svg"), "allowed.svg")
        try folder.bash("ln -s ../red.svg root/link.svg")
        let refused = try shape("eval", #"bounds(svg("a.svg")) == nil"#, in: folder["root"])
        #expect(refused.text == "true\n" && refused.errors.contains("not a file under the root"), "\(refused.errors)")
        #expect(try shape("eval", #"bounds(svg("allowed.svg")) == nil"#, in: folder.path).text == "false\n")
    }

    @Test func importingIsPaidFor() throws {
        let folder = try TemporaryFolder()
        try folder.put("<svg>" + Self.levels(500) { "<rect id='a\($0)' width='9' height='9'/>" } + "</svg>", "a.svg")
        func run(_ id: String) throws -> ProgramRun {
            try shape(
                "eval", #"for i in 1...500 { let a = svg("a.svg", id: "\#(id)") }"#, "--max-steps", "1000000",
                in: folder.path)
        }
        #expect(try run(#"a\(i)"#).errors.contains("steps"))
        #expect(try run("a1").status == 0)
    }

    @Test func anOutsideEntityIsRefused() throws {
        let folder = try TemporaryFolder()
        try folder.put(Self.square, "part.xml")
        try folder.put("<!DOCTYPE svg [<!ENTITY e SYSTEM 'part.xml'>]><svg>&e;</svg>", "a.svg")
        let run = try shape("eval", #"svg("a.svg")"#, in: folder.path)
        #expect(run.status == 1 && run.errors.contains("outside entity"))
    }
}
