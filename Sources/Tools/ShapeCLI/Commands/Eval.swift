import ShapeEngine
import ShapeLibrary

extension Command {
    static var eval: Command {
        Command(
            name: "eval", operands: ["CODE"], completion: .nothing, summary: "Prints the value of the last expression.",
            details: "The value is written as a script would write it. - as CODE reads standard input.",
            flags: Flag.evaluation,
            examples: ["shape eval 'black.mix(blue, by: 0.35)'", "shape eval 'tween(0, 100)' --time 250ms"]
        ) { (arguments: Arguments, console: Console) in
            let options: LoadedScript.Options = try arguments.scriptOptions(console: console)
            let code: String =
                try arguments.operands[0] == "-"
                ? LoadedScript.read("-", allowsStandardInput: true) : arguments.operands[0]
            let script: LoadedScript = try LoadedScript(
                source: code, name: "<eval>", folder: ".", options: options, givesValue: true)
            let value: String? = try script.withFrame(at: arguments.time(in: script) ?? 0) {
                try $0.frames.lastValue()?.source
            }
            if let text = value ?? (script.endsInValue ? "nil" : nil) { try console.output(text) }
            return .done
        }
    }
}
