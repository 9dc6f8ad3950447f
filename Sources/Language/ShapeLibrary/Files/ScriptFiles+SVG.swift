import ShapeCodecs
import ShapeInterpreter
import ShapeSVGImport
import ShapeSyntax
import ShapeSystem

extension ScriptFiles {
    /// The file is parsed once, however many of its ids are asked for.
    func loadSVG(_ argument: Argument, id: (name: String, span: Span?)?, in call: Call) throws -> ImportedSVG {
        let name: String = try argument.string()
        func refusal(_ problem: SVGProblem) -> Fault {
            Fault(
                "cannot read \(name.abridged.source): " + (problem.line > 0 ? "in line \(problem.line), " : "")
                    + problem.message)
        }
        return try open(argument, reading: ["svg", id?.name], in: call) {
            (real: String, _: String) -> (ImportedSVG, bytes: Int) in
            let file: SVGFile
            let imported: ImportedSVG?
            do {
                file = try parsedSVGs.update { (files: inout [String: SVGFile]) in
                    if let known = files[real] { return known }
                    let parsed: SVGFile = try SVGFile(
                        bytes: sandbox.read(real, named: name, limit: Sandbox.largestFile))
                    if files.values.reduce(0, { $0 + $1.heldBytes }) > ScriptFiles.mostCachedBytes { files = [:] }
                    if id != nil { files[real] = parsed }
                    return parsed
                }
                imported = try file.imported(id: id?.name, in: surroundings(of: real, memoryLimit: call.arena.limit))
            } catch let problem as SVGProblem {
                throw refusal(problem)
            }
            guard let imported else {
                throw Fault(
                    "\(name.abridged.source) has no element with the id \((id?.name ?? "").abridged.source)",
                    at: id?.span,
                    hint: file.allIDs.isEmpty
                        ? "it has no ids" : Spelling.choices(for: id?.name ?? "", among: file.allIDs))
            }
            return (imported, imported.heldBytes)
        }
    }

    /// A linked image is read as a script would read it, from the SVG file's folder.
    private func surroundings(of path: String, memoryLimit: Int) -> SVGSurroundings {
        SVGSurroundings(memoryLimit: memoryLimit, levels: levels) { [sandbox, dependencies] (link: String) in
            guard let real = try? sandbox.resolve(link, from: FilePath.folder(of: path)) else { return nil }
            dependencies.add(real)
            return try? sandbox.read(real, named: link, limit: Sandbox.largestFile)
        }
    }
}

extension SVGProblem {
    func placed(in file: String) -> String { "\(file.abridged)\(line > 0 ? ":\(line)" : ""): \(message)" }
}
