import TestSupport
import Testing

@Suite struct FileNameTests {
    @Test(arguments: [
        ([], ["50%discount.svg"]), (["-o", "50%%discount.svg"], ["50%discount.svg"]), (["-o", "5%%.svg"], ["5%%.svg"]),
        (["-o", "%%%02d%%.svg"], ["%00%.svg", "%01%.svg"]), (["-o", "%d-%d.svg"], ["%d-0.svg", "%d-1.svg"]),
    ])
    func aPercentSignNumbersFramesOnlyWhereItIsMeantTo(flags: [String], expected: [String]) throws {
        let folder = try TemporaryFolder()
        try folder.put("scene(duration: 1s, fps: 2); circle(9 * t)", "in/50%discount.shape")
        #expect(try shape(["render", "in/50%discount.shape"] + flags, in: folder.path).status == 0)
        #expect(try folder.names().filter { $0 != "in" } == expected)
    }

    @Test(arguments: [(#"caf\xe9.shape"#, 3), (#"d\xe9/e/a.shape"#, 3), (#"d\xe9/caf\xe9.txt"#, 0)])
    func aScriptWhoseNameIsNotUTF8IsNotSkipped(name: String, status: Int) throws {
        let run = try TemporaryFolder().bash(
            """
            mkdir s; echo 'circle()' >s/good.shape; path=s/$'\(name)'; mkdir -p "$(dirname "$path")"
            echo 'circle(' >"$path"; trap 'rm -r s' EXIT; shape check s
            """)
        #expect(run.status == status && run.errors.contains("not valid UTF-8") == (status != 0), "\(run.errors)")
    }
}
