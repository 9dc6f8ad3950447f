import ShapeEngine
import ShapeGeometry
import ShapeREPL
import ShapeSystem
import ShapeTerminal

extension Flag {
    static let graphics: Flag = Flag(
        name: "--graphics", value: "KIND",
        help: "How pictures reach the terminal: auto, kitty, iterm, sixel, blocks or none.",
        completion: .words(Graphics.allCases.map(\.rawValue)))
}

extension Command {
    static var repl: Command {
        Command(
            name: "repl", operands: ["[SCRIPT]"], summary: "Draws what you type, and saves it as a script.",
            details:
                "'shape' alone starts it too, and :help lists its commands. When standard input is not a terminal there is no prompt and no picture, and the exit code is 1 if any entry failed.",
            flags: [.graphics] + Flag.evaluation,
            examples: ["shape repl rings.shape -D rings=3", "printf 'star()\\n:render star.png\\n' | shape repl"]
        ) { (arguments: Arguments, console: Console) in
            let options: LoadedScript.Options = try arguments.scriptOptions(console: console)
            let time: Double? = try arguments.time(
                in: arguments.operands.isEmpty ? LoadedScript(source: "") : arguments.loadScript(options: options))
            let succeeded: Bool = try REPL.run(
                script: arguments.operands.first, options: options,
                time: time ?? 0, graphics: arguments.choice(.graphics) ?? .auto,
                host: CommandLineServices(console: console, startedWith: arguments))
            return succeeded ? .done : .failed
        }
    }
}

extension CommandLineServices {
    fileprivate init(console: Console, startedWith outer: Arguments) {
        // The REPL's own flags come first, so that those of a command win.
        let inherited: [String] = [Flag.seed, .root, .diagnostics, .maxSteps, .maxMemory].compactMap { (flag: Flag) in
            outer[flag].map { "\(flag.name)=\($0)" }
        }
        func parse(_ words: [String], for command: Command) throws -> (Arguments, Console) {
            let arguments: Arguments = try Arguments(["scene"] + inherited + words, for: command)
            let console: Console = Console()
            try console.configure(with: arguments)
            return (arguments, console)
        }
        self.init(
            output: console.output, report: console.report, seconds: Arguments.seconds,
            render: { (words: [String], load: Loader, time: Double) in
                let namesFile: Bool = words.first == "-" || words.first?.hasPrefix("-") == false
                let (arguments, console): (Arguments, Console) = try parse(
                    (namesFile ? ["-o"] : []) + words, for: .render)
                guard arguments.has(.output) else { throw EngineError(usage: "':render' needs FILE before its flags") }
                guard !arguments.has(.watch) else { throw EngineError(usage: "':render' cannot --watch") }
                try RenderRequest(arguments).run(
                    load(arguments.scriptOptions(console: console)), console: console, stillTime: time)
            },
            pick: { (words: [String], load: Loader, time: Double) in
                // The point may be written with a space.
                let point: ArraySlice<String> = words.prefix { !$0.hasPrefix("--") && !$0.hasPrefix("-D") }
                let (arguments, console): (Arguments, Console) = try parse(
                    [point.joined()] + words[point.endIndex...], for: .pick)
                let script: LoadedScript = try load(arguments.scriptOptions(console: console))
                let lines: [String] = try Picking.lines(
                    in: script, at: Picking.point(arguments.operands[1]),
                    time: arguments.time(in: script) ?? time, asJSON: arguments.has(.json))
                try lines.forEach(console.output)
            },
            renderFlags: Command.render.flags.map(\.name).filter { $0 != Flag.watch.name },
            isColored: Console.usesColor(.standardOutput))
    }
}
