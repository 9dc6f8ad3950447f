import Foundation
import TestSupport
import Testing

@Suite struct DocsTests {
    @Test func theWorkflowsVideoKeepsColoursRateAndOddSizes() throws {
        let workflow = try Project.text(of: "docs/ci.md")
        let rate = try #require(workflow.firstMatch(of: #/- run: (shape info .*)/#)).1
        let video = try #require(workflow.firstMatch(of: #/ffmpeg -framerate(?s).*?intro\.mp4/#)).0
        let folder = try TemporaryFolder()
        try folder.put("scene(33, 33, background: #1ec83c, duration: 0.2s, fps: 25)", "scenes/intro.shape")
        try folder.bash(
            "shape render scenes/intro.shape -o frames/%04d.png; \(rate); \(video.replacing("\n", with: " "))")
        let movie = try Movie(folder.read("intro.mp4"))
        #expect(movie.frames.count == 5 && movie.facts["r_frame_rate"] == "25/1")
        #expect(zip(movie.frames[0][8, 8], [0x1E, 0xC8, 0x3C]).allSatisfy { abs(Int($0) - $1) <= 2 })
    }

    private static let pages =
        ["README.md", "CONTRIBUTING.md", "grammar.md"] + Project.files(in: "docs", ending: ".md")

    private func blocks(_ language: String, in page: String) throws -> [(code: String, rest: String)] {
        try Project.text(of: page).components(separatedBy: "```\(language)\n").dropFirst().map { part in
            let pieces = part.components(separatedBy: "\n```\n")
            return (pieces[0] + "\n", pieces.count > 1 ? pieces[1] : "")
        }
    }

    @Test(arguments: pages) func everyScriptRunsAndEveryLinkLeadsSomewhere(page: String) throws {
        for (code, rest) in try blocks("shape", in: page) {
            for time in ["0", "0.7"] {
                let run = try shape("eval", "-", "--time", time, input: code, in: Project.root + "/examples")
                #expect(run.status == 0, "\(code)\(run.errors)")
            }
            #expect(try shape("format", "-", input: code).text == code, "this script is not formatted")
            guard let picture = rest.prefixMatch(of: #/\n!\[.*pictures\/(.*\.svg)/#)?.1 else { continue }
            let stored = try Project.text(of: "docs/pictures/\(picture)")
            #expect(
                try render(source: code, as: "svg").elementsEqual(stored.utf8), "\(picture) is stale: run scripts/docs")
        }
        let folder = Project.root + "/" + (page as NSString).deletingLastPathComponent
        for link in try Project.text(of: page).matches(of: #/\]\(([^):#\s]+)[)#]/#).map(\.1) {
            #expect(FileManager.default.fileExists(atPath: folder + "/" + link), "\(link)")
        }
    }

    @Test func theGeneratedPagesAreFresh() throws {
        #expect(try shape("doc", "--markdown").text == Project.text(of: "docs/reference.md"), "run scripts/docs")
        let gallery = try Project.text(of: "docs/gallery.md")
        #expect(Project.examples.filter { !gallery.contains($0) } == [], "run scripts/docs")
    }

    @Test func theExamplesPassTheirChecksAndSnapshots() throws {
        let check = try shape("check", "examples", "--strict")
        #expect(check.status == 0, "\(check.errors)")
        let test = try shape(["test"] + Project.examples + ["--samples", "3", "--width", "240"])
        #expect(test.status == 0, "\(test.errors)")
    }

    @Test func theParallelRecipeGivesTheWholeRender() throws {
        let recipe = try #require(try blocks("sh", in: "docs/ci.md").first { $0.code.hasPrefix("parallel") }).code
        let folder = try TemporaryFolder()
        try folder.put("scene(40, 30, duration: 1s, fps: 10, loop: false); star().rotate(t * 50deg)", "intro.shape")
        let run = try folder.bash("export PARALLEL_HOME=$PWD\n" + recipe)
        #expect(run.status == 0, "\(run.errors)")
        #expect(try folder.read("intro.rgba") == render(folder["intro.shape"], as: "rgba"))
        #expect(try folder.read("intro.rgba").count == 11 * 40 * 30 * 4)
    }

    @Test func theManPageAndTheCompletionsWork() throws {
        let folder = try TemporaryFolder()
        let page = try folder.bash("shape doc --man | groff -man -ww -Tascii -P-cbou")
        #expect(page.text.contains("--shard I/N") && page.errors == "")
        let bash = try folder.bash(
            "source <(shape completions bash); COMP_WORDS=(shape render --format a); COMP_CWORD=3; _shape; echo $COMPREPLY"
        )
        #expect(bash.text == "apng\n")
        let fish = try folder.bash(
            #"HOME=$PWD fish -c 'shape completions fish | source; complete -C "shape test --ju"'"#)
        #expect(fish.text.hasPrefix("--junit"))
        let zsh = try folder.bash(
            """
            shape completions zsh >script
            zsh -fc 'compdef() { :; }; _arguments() { print -l -- "$@"; }; source script; words=(shape test ""); CURRENT=3; _shape'
            """)
        #expect(zsh.text.contains("*--junit[") && zsh.errors == "")
    }
}
