import TestSupport
import Testing

@Suite struct DataTests {
    @Test(
        arguments: [
            (#"csv("cities.csv")"#, "note: cities.csv:1: line 1", 0), (#"csv("cities.csv", header: 1)"#, "", 0),
            (#"csv("shares.csv").map { r in r.share }.max()"#, "warning: these strings are all amounts", 1),
            (#"csv("shares.csv").sorted { r in r.share }"#, "types:", 1), (#"min("$10", "$9")"#, "warning:", 1),
            (#"["12%", "30%"].sorted()"#, "note: these strings", 0), (#"["10", "9"].sorted()"#, "", 0),
            (#"csv("shares.csv", types: .auto).map { r in r.share }.max()"#, "", 0),
        ], ["", "circle()"])
    func strictFailsOnWarningsAndNotOnNotes(row: (code: String, said: String, status: Int), drawing: String) throws {
        let folder = try TemporaryFolder()
        try folder.put("city,\nParis,FR\nRome,IT\n", "cities.csv")
        try folder.put("shop,share\nA,12%\nB,7%\nC,30%\n", "shares.csv")
        try folder.put("let found = \(row.code)\n\(drawing)", "a.shape")
        let run = try shape("check", "a.shape", "--strict", in: folder.path)
        #expect(run.status == row.status, "\(run.errors)")
        #expect(row.said.isEmpty ? run.errors.isEmpty : run.errors.contains(row.said), "\(run.errors)")
    }

    @Test func aStrayByteIsNotedInScriptsAndJSON() throws {
        let folder = try TemporaryFolder()
        let files = #"printf '["é",\n"\222"]' >a.json; printf 'print(json("a.json"), "é")\n\n// \222' >a.shape"#
        _ = try ProgramRun.output(of: ["sh", "-c", "cd \"$0\"; " + files, folder.path])
        let errors = try shape("check", "a.shape", in: folder.path).errors
        #expect(errors.contains(#"["é", "’"] é"#), "\(errors)")
        #expect(errors.contains("a.json:2: the byte 0x92") && errors.contains("a.shape:3: the byte 0x92"))
    }

    @Test func datesDoNotDependOnTheZone() throws {
        let code = #"formatDate(date("1 March 2024", "%d %B %Y"), "%s %c %Z %z")"#
        let run = try shape(["eval", code], environment: ["TZ": "EST5EDT", "LC_ALL": "de_DE.UTF-8"])
        #expect(run.text.contains("1709251200 Fri Mar  1 00:00:00 2024 UTC +0000"))
    }
}
