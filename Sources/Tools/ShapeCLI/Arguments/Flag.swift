struct Flag: Sendable {
    /// With its dashes.
    let name: String
    var short: String?
    /// The placeholder for its value. Nil for a switch.
    var value: String?
    let help: String
    var completion: Command.Completion = .nothing

    var spellings: [String] { (short.map { [$0] } ?? []) + [name] }

    /// As help and the man page show it.
    var usage: String { spellings.joined(separator: ", ") + (value.map { " \($0)" } ?? "") }
}

extension Flag {
    static let define: Flag = Flag(
        name: "--define", short: "-D", value: "NAME=VALUE",
        help:
            "Sets a parameter. The value is read as the parameter's type, so a string needs no quotes. theme.dark is one of the imported theme.shape."
    )
    static let time: Flag = Flag(
        name: "--time", value: "T", help: "One moment, as 1.5, 1.5s, 250ms or a marker's name.")
    static let seed: Flag = Flag(name: "--seed", value: "N", help: "The seed of random and noise (default 0).")
    static let root: Flag = Flag(
        name: "--root", value: "DIR", help: "The folder under which the script may read files.", completion: .files)
    static let diagnostics: Flag = Flag(
        name: "--diagnostics", value: "STYLE", help: "How errors are written: text, json or github.",
        completion: .words(Console.Style.allCases.map(\.rawValue)))
    static let maxSteps: Flag = Flag(
        name: "--max-steps", value: "N", help: "The limit on loop turns and calls in one frame (default 100000000).")
    static let maxMemory: Flag = Flag(
        name: "--max-memory", value: "SIZE",
        help:
            "The limit on the memory of one frame, or of an animated SVG or Lottie file, as 512MiB or 4GiB (default 1GiB)."
    )
    static let fps: Flag = Flag(
        name: "--fps", value: "N", help: "Replaces the scene's frames a second, as 25 or 30000/1001.")
    static let duration: Flag = Flag(name: "--duration", value: "T", help: "Replaces the scene's duration.")
    static let background: Flag = Flag(
        name: "--background", value: "COLOUR", help: "Replaces the scene's background, as white or '#00173A'.")
    static let motionBlur: Flag = Flag(
        name: "--motion-blur", value: "ANGLE",
        help: "Replaces the scene's shutter angle, as 180deg. Only pixel formats have one.")
    static let dither: Flag = Flag(
        name: "--dither", help: "Hides the bands in gradients and blurs with an ordered pattern.")
    static let noBitmaps: Flag = Flag(
        name: "--no-bitmaps", help: "Fails where a vector format would embed a picture of an effect.")
    static let scale: Flag = Flag(name: "--scale", value: "S", help: "Multiplies the size of the picture.")
    static let width: Flag = Flag(name: "--width", value: "PIXELS", help: "Scales the picture to this width.")
    static let height: Flag = Flag(name: "--height", value: "PIXELS", help: "Scales the picture to this height.")
    static let dpi: Flag = Flag(name: "--dpi", value: "N", help: "Pixels to an inch (default 96).")
    static let jobs: Flag = Flag(
        name: "--jobs", short: "-j", value: "N", help: "How many cores to use (default: all that the process may).")
    static let quiet: Flag = Flag(
        name: "--quiet", short: "-q", help: "Leaves out the progress bar, notes and summaries.")
    static let json: Flag = Flag(name: "--json", help: "Writes the result as JSON.")
    static let watch: Flag = Flag(
        name: "--watch", help: "Starts again whenever the script, or a file that it reads, is saved.")

    /// For every command that evaluates a script.
    static let evaluation: [Flag] = [.define, .time, .seed, .root, .diagnostics, .maxSteps, .maxMemory]
}
