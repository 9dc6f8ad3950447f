import Libc
import ShapeEngine
import ShapeInterpreter
import ShapeStrings
import ShapeSyntax
import ShapeSystem
import ShapeTerminal

/// The commands that read and write the script.
extension Session {
    func load(_ text: String) throws { try load(fileAt: Words.path(text)) }

    func load(fileAt path: String) throws {
        let status: FileStatus? = FileStatus(path)
        let entry: Entry = try Entry(LoadedScript.read(path), name: path)
        var new: Draft = Draft(parameters: initialParameters)
        new.replaceText(with: entry)
        new.origin = path
        try adopt(new, from: entry)
        file = path
        ownFiles = status.map { [$0] } ?? []
    }

    func save(_ text: String) throws {
        let words: [Substring] = text.split(separator: " ", omittingEmptySubsequences: false)
        // Only at either end, so that it is never a part of a quoted name.
        let rest: [Substring] = words.indices.filter {
            !(["--force", "-f"].contains(words[$0]) && ($0 == 0 || $0 == words.count - 1))
        }.map { words[$0] }
        let name: String = rest.joined(separator: " ").trimmed
        guard let path = name.isEmpty ? file : Words.path(name), !path.isEmpty else {
            throw EngineError("':save' needs FILE", hint: "usage: :save FILE", cause: .options)
        }
        if rest.count == words.count, let status = FileStatus(path), status.kind == .file, !ownFiles.contains(status) {
            guard try confirmReplacing(path) else { return note("nothing was saved") }
        }
        // A script that no longer runs, say for want of a data file, can still be saved.
        let script: LoadedScript? = draft.parameters.isEmpty ? try? evaluator.load(draft) : try evaluator.load(draft)
        let folder: String = FilePath.folder(of: path)
        do {
            try FileSystem.makeFolders(folder)
            try FileSystem.write(
                Array(draft.text(savedIn: folder, parameters: script?.parameters ?? []).utf8), to: path)
        } catch let error as SystemError {
            throw EngineError("cannot write '\(path)': \(error)", cause: .system)
        }
        guard let status = FileStatus(path), status.kind == .file else { return }
        file = path
        ownFiles = ownFiles + [status]
        reportSaving(to: path, of: script)
    }

    func edit(_: String) throws {
        let program: String = ["EDITOR", "VISUAL"].compactMap(environmentVariable).first { !$0.isEmpty } ?? "vi"
        let path: String = FilePath.join(temporaryFolder, "shape-\(UInt32.random(in: 0...UInt32.max)).shape")
        let text: String
        do {
            let file: FileDescriptor = try ExitCleanup.adding { () throws(SystemError) in
                (try FileDescriptor(path: path, flags: O_WRONLY | O_CREAT | O_EXCL), .file(path))
            }
            var keepsFile: Bool = false
            defer {
                if !keepsFile { try? FileSystem.remove(path) }
                ExitCleanup.forget(.file(path))
            }
            fchmod(file.raw, 0o600)
            try file.write(rejectedEdit ?? draft.text)
            try file.close()
            // The variable may hold flags, so a shell reads it. The path stays one word.
            let open: () throws -> ChildProcess.Ending = {
                try ChildProcess(["/bin/sh", "-c", program + " \"$1\"", "sh", path]).wait()
            }
            let ending: ChildProcess.Ending = try editor?.terminal.lend(open) ?? open()
            guard ending == .exited(0) else {
                throw EngineError(
                    "the editor '\(program)' \(ending), so nothing changed", hint: "$EDITOR names the editor",
                    cause: .system)
            }
            do throws(EngineError) {
                text = try LoadedScript.read(path)
            } catch {
                // What cannot be read cannot be offered again, so the file is the only copy.
                keepsFile = true
                report(error)
                return note("the script is as it was, and '\(path)' stays as the editor left it")
            }
        } catch let error as SystemError {
            throw EngineError("cannot edit '\(path)': \(error)", cause: .system)
        }
        rejectedEdit = nil
        guard text != draft.text else { return }
        do {
            let entry: Entry = try Entry(text, name: "<edit>")
            var new: Draft = draft
            new.replaceText(with: entry)
            // A default that was edited wins over a value that was set.
            let unchanged: [String] = new.items.filter { (item: Item) in
                item.kind == .parameter && draft.items.contains { $0.code == item.code }
            }.flatMap(\.names)
            new.parameters = new.parameters.filter { unchanged.contains($0.key) || $0.key.contains(".") }
            try adopt(new, from: entry)
        } catch {
            rejectedEdit = text
            report(error)
            note("the script is as it was; ':edit' opens your text again")
        }
    }

    private func confirmReplacing(_ path: String) throws -> Bool {
        guard let editor else {
            throw EngineError(
                "'\(path)' already exists", hint: "replace it with: :save --force \(path)", cause: .options)
        }
        guard case .line(let answer) = editor.read(prompt: "Replace '\(path.onOneLine)'? [y/N] ")
        else { return false }
        return ["y", "yes"].contains(answer.trimmed.lowercased())
    }

    /// Draws the saved file, and tells which flags make it show what the REPL shows.
    private func reportSaving(to path: String, of script: LoadedScript?) {
        var flags: [String] = time == 0 ? [] : ["--time", time.source]
        if evaluator.options.seed != 0 { flags += ["--seed", String(evaluator.options.seed)] }
        let homes: [[String]] = [FilePath.folder(of: path), draft.folder, evaluator.options.root ?? draft.folder].map(
            Draft.realComponents)
        let shared: [String] = homes.reduce(homes[0]) { (a: [String], b: [String]) in
            zip(a, b).prefix { $0 == $1 }.map(\.0)
        }
        let size: PixelSize = PixelSize(width: 128, height: 128)
        var options: LoadedScript.Options = evaluator.options
        options.print = { _ in }
        // An import's defaults are not in the saved file.
        options.parameters = evaluator.parameters(of: draft).filter { $0.key.contains(".") }
        flags += options.parameters.sorted { $0.key < $1.key }.flatMap { ["-D", "\($0.key)=\($0.value)"] }
        for root in [nil, options.root, "/" + shared.joined(separator: "/")] {
            options.root = root
            guard let saved = try? LoadedScript(contentsOf: path, options: options).picture(at: time, size: size),
                saved == (try? script?.picture(at: time, size: size, prints: false))
            else { continue }
            let command: [String] = ["shape", "render", path] + flags + (root.map { ["--root", $0] } ?? [])
            let hint: String = "this picture is: " + command.map(Words.quoted).joined(separator: " ")
            guard editor != nil || command.count > 3 else { return }
            return note("saved '\(path)'", hint: command.count > 3 ? hint : nil)
        }
        host.report(
            SourceDiagnostic(
                "saved '\(path)', but from there it does not draw the same picture",
                hint: "check the paths of the files that it reads, or save it in '\(draft.folder)'", severity: .warning)
        )
    }
}
