import Libc
import ShapeEngine
import ShapeStudio
import ShapeSystem

extension Flag {
    static let port: Flag = Flag(name: "--port", value: "N", help: "The port on 127.0.0.1 (default: any that is free).")
    static let noOpen: Flag = Flag(name: "--no-open", help: "Prints the URL, and starts no browser.")
}

extension Command {
    static var studio: Command {
        Command(
            name: "studio", operands: ["[PATH]"],
            summary: "Opens a script or a folder in the browser, to play and edit it.",
            details:
                "The first line on standard output is the URL, which holds a secret. Without PATH it opens the current folder. Ctrl-C ends it.",
            flags: [.port, .noOpen] + Flag.evaluation,
            examples: ["shape studio rings.shape", "shape studio examples --port 8080 --no-open"]
        ) { (arguments: Arguments, console: Console) in
            let port: UInt16? = try arguments.value(.port, expected: "a whole number from 0 to 65535") { UInt16($0) }
            let options: LoadedScript.Options = try arguments.scriptOptions(console: console)
            let path: String = arguments.operands.first ?? "."
            let settings: Studio.Settings = Studio.Settings(
                path: path, options: options,
                time: try arguments.time(in: LoadedScript(contentsOf: path, options: options)),
                flags: [Flag.seed, .maxSteps, .maxMemory].flatMap { (flag: Flag) in
                    arguments[flag].map { [flag.name, $0] } ?? []
                })
            let url: String = try Studio(settings).listen(port: Int(port ?? 0))
            try console.output(url)
            if !arguments.has(.noOpen) { Browser.open(url, console: console) }
            while true { sleep(3_600) }
        }
    }
}

private enum Browser {
    #if os(macOS)
        private static let opener: String = "open"
    #else
        private static let opener: String = "xdg-open"
    #endif

    static func open(_ url: String, console: Console) {
        let program: String = environmentVariable("BROWSER").flatMap { $0.isEmpty ? nil : $0 } ?? opener
        let nowhere: FileDescriptor? = try? FileDescriptor(path: "/dev/null", flags: O_RDWR)
        let child: ChildProcess? = nowhere.flatMap {
            try? ChildProcess([program, url], input: $0, output: $0, errors: $0, outlivesUs: true)
        }
        guard child?.wait() != .exited(0) else { return }
        console.report(
            SourceDiagnostic("'\(program)' could not start a browser", hint: "open the URL above", severity: .note))
    }
}
