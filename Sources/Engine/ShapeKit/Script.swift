import ShapeEngine
import ShapeInterpreter
import ShapeLibrary

/// A loaded `.shape` script, with its parameters set. Any number of threads may ask it for frames.
public final class Script: Sendable {
    /// A `param` of the script. Its values are spelled as `Options.parameters` takes them.
    public struct Parameter: Sendable, Equatable {
        public let name: String
        /// `number`, `angle`, `color`, `string`, `boolean`, `symbol`, `point`, `list` and so on.
        public let type: String
        public let defaultValue: String
        public let value: String
        /// The range or the list of choices, if there is one.
        public let allowed: String?
        public let help: String?
    }

    let engine: LoadedScript

    private init(_ engine: LoadedScript) { self.engine = engine }

    /// Reads and checks the script at a path, with all that it imports.
    public convenience init(contentsOf path: String, options: Options = Options()) throws(ShapeError) {
        self.init(
            try withPublicErrors { () throws(EngineError) in
                try LoadedScript(contentsOf: path, options: options.forEngine)
            })
    }

    /// Checks a script. The files that it names are relative to the current folder, and `name` is for messages.
    public convenience init(source: String, name: String = "script", options: Options = Options()) throws(ShapeError) {
        self.init(
            try withPublicErrors { () throws(EngineError) in
                try LoadedScript(source: source, name: name, options: options.forEngine)
            })
    }

    public var width: Double { engine.width }
    public var height: Double { engine.height }
    /// In seconds. It is 0 for a still.
    public var duration: Double { engine.duration }
    public var fps: Double { engine.fps }
    public var loops: Bool { engine.loops }
    public var title: String? { engine.title }

    /// A loop leaves out t = duration, which would double its first frame. A scene that plays once ends on it.
    public var frameCount: Int { engine.frameCount }

    /// The time that a frame shows, in seconds.
    public func time(ofFrame frame: Int) -> Double { engine.time(ofFrame: frame) }

    /// The times of the script's markers, in seconds, by name.
    public var markers: [String: Double] {
        Dictionary(uniqueKeysWithValues: engine.header.markers.map { ($0.name, $0.time) })
    }

    public var parameters: [Parameter] {
        engine.parameters.map { (parameter: ParameterDescription) in
            Parameter(
                name: parameter.name, type: parameter.type, defaultValue: parameter.defaultValue,
                value: parameter.value, allowed: parameter.allowed, help: parameter.help)
        }
    }
}
