import ShapeScene
import TestSupport
import Testing

struct PhotoTests {
    /// Whole, the twelve take 384 MB.
    @Test func photosCostMemoryByTheSizeAtWhichTheyAreShown() throws {
        let folder = try TemporaryFolder()
        try folder.put(
            """
            scene(120, 10, duration: 1s, fps: 3)
            let first = image("0.jpg")
            for i in 0..<12 { image("\\(i).jpg", fit: .stretch).frame(10, 10).position(10 * i + 5, 5) }
            """, "sheet.shape")
        let run = try folder.bash(
            """
            ffmpeg -v error -f lavfi -i color=0x808080:s=3000x2000 -frames:v 1 0.jpg
            for i in $(seq 11); do cp 0.jpg $i.jpg; done
            shape render sheet.shape --max-memory 64M -o all.rgba
            """)
        try #require(run.status == 0, "\(run.errors)")
        let frames = Picture(width: 120, height: 30, bytes: try folder.read("all.rgba"))
        let grey = Picture(width: 120, height: 30, bytes: (0..<3600).flatMap { _ in [128, 128, 128, 255] })
        #expect(PictureDifference(frames, grey).largest <= 2)
    }
}
