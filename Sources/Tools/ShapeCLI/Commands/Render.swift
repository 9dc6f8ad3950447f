import ShapeCodecs
import ShapeEngine
import ShapeExport
import ShapeLibrary
import ShapeSyntax
import ShapeSystem

extension Flag {
    static let output: Flag = Flag(
        name: "--output", short: "-o", value: "FILE",
        help:
            "The file, a pattern such as out/%04d.png, or - for standard output (default: the script's name with .svg).",
        completion: .files)
    static let format: Flag = Flag(
        name: "--format", value: "FORMAT",
        help:
            "\(Spelling.list(OutputFormat.allCases.map(\.rawValue))) (default: from the extension, where .json is lottie and .lottie is dotlottie).",
        completion: .words(OutputFormat.allCases.map(\.rawValue)))
    static let frames: Flag = Flag(
        name: "--frames", value: "RANGE",
        help: "Only these frames, from 0: A..<B, A...B, A-B or N. Times and markers work too: 4s..<8s.")
    static let shard: Flag = Flag(
        name: "--shard", value: "I/N", help: "Only run I of N consecutive runs of frames, or of rows, with I from 1.")
    static let each: Flag = Flag(
        name: "--each", value: "FILE",
        help:
            "Renders each row of a CSV file or a JSON list. Columns set parameters, and fill in the {…} of the output's name.",
        completion: .files)
    static let audio: Flag = Flag(
        name: "--audio", value: "FILE", help: "A sound track for video, cut or padded to its length.",
        completion: .files)
    static let quality: Flag = Flag(
        name: "--quality", value: "LEVEL", help: "draft, good or best, for video, GIF, JPEG and WebP (default good).",
        completion: .words(Quality.allCases.map(\.rawValue)))
}

extension Command {
    static var render: Command {
        Command(
            name: "render", operands: ["SCRIPT"], summary: "Draws a scene into a picture, an animation or raw frames.",
            details:
                "Without --time the whole timeline is drawn, except that a png, jpg or pdf file shows t = 0. - as SCRIPT reads standard input. A failed run leaves the old file whole.",
            flags: [
                .output, .format, .frames, .shard, .each, .audio, .quality, .fps, .duration, .scale, .width, .height,
                .dpi, .background, .motionBlur, .dither,
                .noBitmaps, .jobs, .watch, .quiet,
            ] + Flag.evaluation,
            examples: [
                "shape render rings.shape -o rings.png --time 1.5s",
                "shape render rings.shape -o rings.mp4 -D rings=3 --scale 2",
                "shape render rings.shape -o frames/%04d.png --shard 1/4",
                "shape render card.shape --each posts.csv -o 'cards/{slug}.png'",
                "shape render rings.shape --format rgba -o - | ffplay -f rawvideo -pixel_format rgba -video_size 880x880 -",
            ]
        ) { (arguments: Arguments, console: Console) in
            let request: RenderRequest = try RenderRequest(arguments)
            var options: LoadedScript.Options = try arguments.scriptOptions(console: console)
            guard arguments.has(.watch) else {
                try request.run(arguments.loadScript(options: options), console: console)
                return .done
            }
            guard arguments.operands[0] != "-", request.path != "-" else {
                throw EngineError(usage: "--watch needs a script file and an output file")
            }
            while true {
                options.dependencies = Dependencies()
                options.isInterrupted = options.dependencies.changeWatcher()
                do {
                    try request.run(arguments.loadScript(options: options), console: console)
                    console.report(SourceDiagnostic("wrote '\(request.path)'; watching for changes", severity: .note))
                } catch {
                    if !options.isInterrupted() { _ = console.report(failure: error) }
                }
                while !options.isInterrupted() { pause(milliseconds: 100) }
                // An editor may save in several steps.
                pause(milliseconds: 50)
            }
        }
    }
}
