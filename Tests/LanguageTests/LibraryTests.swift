import Foundation
import ShapeInterpreter
import ShapeLibrary
import Testing

@Suite struct LibraryTests {
    /// One line for each built-in, each way to pass each of its parameters, and each symbol that one takes.
    private var surface: Set<String> {
        Set(
            Library.topics.flatMap(\.builtins).flatMap { builtin in
                let name = (builtin.isMember ? "." : "") + builtin.name
                let parameters = Signature(builtin).parameters.dropFirst(builtin.isMember ? 1 : 0)
                let form = String("\(builtin.form)".prefix { $0 != "(" })
                return ["\(name) is a \(form) that needs \(parameters.count { !$0.isOptional })"]
                    + parameters.enumerated().flatMap { index, parameter in
                        parameter.labels.map {
                            "\(name) \(index + 1) \($0)" + (parameter.defaultSource.map { " = \($0)" } ?? "")
                        }
                            + Symbols.names(forParameter: parameter.labels[0], of: builtin.name).map {
                                "\(name) \(index + 1) takes .\($0)"
                            }
                    }
            })
    }

    @Test func theReleasedBuiltinsAreAllThereAndNoOtherIsUnlisted() throws {
        let file = URL(fileURLWithPath: #filePath).appendingPathComponent("../../Compatibility/builtins.txt")
            .standardized
        let released = Set(try String(contentsOf: file, encoding: .utf8).split(separator: "\n").map(String.init))
        #expect(released.subtracting(surface).sorted() == [], "released scripts depend on these")
        let unlisted = surface.subtracting(released).sorted()
        #expect(unlisted.isEmpty, "add these to builtins.txt:\n\(unlisted.joined(separator: "\n"))\n")
    }
}
