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

    /// The first frames need only the preview, and the last needs the file again. The pipe holds the frames back.
    @Test(arguments: ["rm a.jpg", "cp b.jpg a.jpg"]) func aPhotoThatChangesInARunIsAnError(change: String) throws {
        let folder = try TemporaryFolder()
        try folder.put(
            """
            scene(300, 200, duration: 1s, fps: 10)
            image("a.jpg").scale(frame < 9 ? 1 : 10)
            """, "zoom.shape")
        let run = try folder.bash(
            """
            ffmpeg -v error -f lavfi -i color=gray:s=3000x2000,noise=alls=60 -q:v 2 -frames:v 1 a.jpg
            ffmpeg -v error -i a.jpg -vf hflip -q:v 2 b.jpg
            set -o pipefail
            shape render zoom.shape --jobs 1 --format rgba -o - | { head -c 1; \(change); cat; } >/dev/null
            """)
        #expect(run.status == 3, "\(run.errors)")
        #expect(run.errors.contains(#/^zoom\.shape:2:1: error: "a\.jpg" was changed or removed/#), "\(run.errors)")
    }

    /// Each frame shows five of six photos, of which the limit holds few at a time.
    @Test func noFrameDependsOnThePhotosBeforeIt() throws {
        let folder = try TemporaryFolder()
        try folder.put(
            """
            scene(500, 100, duration: 1s, fps: 6)
            hstack(spacing: 0) { for i in 0..<5 { image("\\((i + frame) % 6).jpg").scale(1 + 2 * frame) } }
            """, "row.shape")
        let run = try folder.bash(
            """
            set -e
            ffmpeg -v error -f lavfi -i testsrc=s=3000x2000 -frames:v 6 -start_number 0 %d.jpg
            draw() { shape render row.shape --max-memory 48M --format rgba -o - "$@"; }
            draw >all.rgba
            for frame in 0 1 2 3 4 5; do draw --frames $frame; done >each.rgba
            cmp all.rgba each.rgba
            """)
        #expect(run.status == 0, "\(run.errors)")
    }
}
