import ShapeEngine

/// A script as it is being written, with what is needed to load it.
package struct ScriptText: Sendable {
    /// With `\n` line ends.
    package var text: String
    package let name: String
    /// What its paths are relative to.
    package let folder: String
    package var options: LoadedScript.Options

    package init(_ text: String, name: String, folder: String, options: LoadedScript.Options) {
        self.text = text
        self.name = name
        self.folder = folder
        self.options = options
        self.options.print = { _ in }
    }

    func with(text: String) -> ScriptText { ScriptText(text, name: name, folder: folder, options: options) }

    package func load(givesValue: Bool = false) throws(EngineError) -> LoadedScript {
        try LoadedScript(source: text, name: name, folder: folder, options: options, givesValue: givesValue)
    }
}
