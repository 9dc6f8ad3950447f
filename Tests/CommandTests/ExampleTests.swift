import ShapeScene
import TestSupport
import Testing

@Suite struct ExampleTests {
    @Test(arguments: Project.examples) func theSVGMatchesOurPixels(example: String) throws {
        for time in ["0.4", "1.3"] {
            let flags = try ["--time", time] + wholePixels(of: example)
            let ours = try picture(example, flags + ["--motion-blur", "0"])
            let difference = PictureDifference(ours, try rsvgPicture(render(example, as: "svg", flags)))
            #expect(difference.mean < 1 && difference.outliers < 0.005, "at \(time): \(difference)")
        }
    }

    @Test(arguments: Project.examples) func theBytesDoNotDependOnCoresOrVectors(example: String) throws {
        let flags = [
            "render", example, "--format", "rgba", "-o", "-", "--duration", "1", "--fps", "4", "--width", "400",
        ]
        let plain = try shape(flags + ["--jobs", "1"], environment: ["SHAPE_SIMD": "off"]).output
        try #require(plain.count > 4 * 400)
        for jobs in ["1", "3", "16"] { #expect(try shape(flags + ["--jobs", jobs]).output == plain, "--jobs \(jobs)") }
        let alone = try shape(flags + ["--time", "0.5"]).output
        #expect(alone[...] == plain[2 * alone.count..<3 * alone.count])
    }
}
