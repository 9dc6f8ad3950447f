import Libc
import ShapeEngine
import ShapeLibrary
import ShapeScene
import ShapeSystem
import ShapeTerminal

extension Command {
    static var show: Command {
        Command(
            name: "show", operands: ["SCRIPT"], summary: "Plays a scene in the terminal.",
            details:
                "Space pauses, the arrow keys scrub, and q ends. With --time it starts paused. A scene that never moves is drawn once, as is any scene when standard output is not a terminal.",
            flags: [.graphics, .watch, .fps, .duration, .background] + Flag.evaluation,
            examples: ["shape show rings.shape", "shape show rings.shape --watch -D rings=3"]
        ) { (arguments: Arguments, console: Console) in
            let options: LoadedScript.Options = try arguments.scriptOptions(console: console)
            let graphics: Graphics = try arguments.choice(.graphics) ?? .auto
            let isTerminal: Bool = FileDescriptor.standardOutput.isTerminal && environmentVariable("TERM") != "dumb"
            guard !arguments.has(.watch) || arguments.operands[0] != "-" else {
                throw EngineError(usage: "--watch needs a script file")
            }
            guard isTerminal else {
                let script: LoadedScript = try arguments.loadScript(options: options)
                try Showing.drawOnce(
                    script, at: arguments.time(in: script) ?? 0, on: Display(graphics, on: nil))
                return .done
            }
            if try Showing.play(arguments, options: options, graphics: graphics) { Signals.performDefault(SIGINT) }
            return .done
        }
    }
}

private enum Showing {
    static func drawOnce(_ script: LoadedScript, at time: Double, on display: Display) throws {
        let placement: Display.Placement = display.placement(of: script)
        let picture: Picture = try script.picture(at: time, size: placement.pixels)
        if display.showsPictures { try display.show(picture, at: placement) }
    }

    /// Gives whether Ctrl-C ended it.
    static func play(_ arguments: Arguments, options: LoadedScript.Options, graphics: Graphics) throws -> Bool {
        let path: String = arguments.operands[0]
        // Read before the terminal goes raw, since the script may be typed on it.
        let source: String = try LoadedScript.read(path, allowsStandardInput: true)
        let keys: FileDescriptor =
            FileDescriptor.standardInput.isTerminal
            ? .standardInput : (try? FileDescriptor(path: "/dev/tty", flags: O_RDWR)) ?? .standardOutput
        let terminal: Terminal = try Terminal(input: keys, output: .standardOutput)
        defer { terminal.close() }
        var options: LoadedScript.Options = options
        options.isInterrupted = terminal.isInterrupted
        // The picture fills the screen.
        options.remark = nil
        let display: Display = Display(graphics, on: terminal)
        func load() throws -> LoadedScript {
            try LoadedScript(
                source: source, name: path == "-" ? "<stdin>" : path, folder: FilePath.folder(of: path),
                options: options)
        }
        let time: Double = try arguments.time(in: load()) ?? 0
        var script: LoadedScript?
        if !arguments.has(.watch) {
            let loaded: LoadedScript = try load()
            try loaded.withFrame(at: time, prints: false) { (_: Worker) in }
            guard loaded.hasReadClock else {
                try drawOnce(loaded, at: time, on: display)
                return false
            }
            script = loaded
        }
        var player: Player = Player(
            script, from: time, isPaused: arguments.has(.time), on: display, of: terminal, fillsScreen: true,
            isColored: Console.usesColor(.standardOutput),
            reload: script == nil ? reloader(of: path, options: options) : nil)
        return try player.play().wasInterrupted
    }

    private static func reloader(of path: String, options: LoadedScript.Options) -> Player.Reload {
        var (options, hasLoaded): (LoadedScript.Options, Bool) = (options, false)
        options.print = { _ in }
        return { () throws(EngineError) in
            guard !hasLoaded || options.dependencies.haveChanged else { return nil }
            // An editor may save in several steps.
            if hasLoaded { pause(milliseconds: 50) }
            options.dependencies = Dependencies()
            hasLoaded = true
            return try LoadedScript(contentsOf: path, options: options)
        }
    }
}
