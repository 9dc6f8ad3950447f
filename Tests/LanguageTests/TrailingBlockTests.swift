import ShapeAnalysis
import ShapeSyntax
import TestSupport
import Testing

@testable import ShapeInterpreter
@testable import ShapeLibrary

@Suite struct TrailingBlockTests {
    private static let span = Span(0, 1)

    private func stack(adding later: [String]) -> Signature {
        Signature(
            Builtin(.function, "stack", "", example: "") { parameters in
                _ = parameters.add("spacing", .number, default: "8")
                _ = parameters.add("alignment", .anchor, default: ".center")
                _ = parameters.addTrailing("content", .children)
                for label in later { _ = parameters.add(label, .number.optional) }
                return { _ in .nothing }
            })
    }

    /// `_` has no label, and `{}` is a trailing block.
    private func bind(_ call: String, to signature: Signature) throws -> [Int?] {
        let arguments = call.split(separator: " ").map { word in
            let label = word == "_" || word == "{}" ? nil : Name(String(word), at: Self.span)
            return ArgumentShape(label: label, span: Self.span, isTrailing: word == "{}")
        }
        return try signature.bind(arguments, at: Self.span)
    }

    @Test(arguments: [
        ("{}", [2]), ("_ {}", [0, 2]), ("_ _ {}", [0, 1, 2]), ("alignment {}", [1, 2]), ("_ _ _", [0, 1, 2]),
        ("content spacing", [2, 0]),
    ])
    func anAppendedParameterMovesNothing(call: String, places: [Int]) throws {
        #expect(try bind(call, to: stack(adding: [])) == places)
        #expect(try bind(call, to: stack(adding: ["wrap", "gap"])) == places)
    }

    @Test func aBlockMayFollowAppendedArguments() throws {
        #expect(try bind("_ _ gap wrap {}", to: stack(adding: ["wrap", "gap"])) == [0, 1, 4, 3, 2])
    }

    @Test func aBlockWithNoPlaceIsAnError() {
        let plain = Builtin(.function, "plain", "", example: "") { parameters in
            _ = parameters.add("x", .any)
            return { _ in .nothing }
        }
        #expect(
            thrown(Fault.self) { try bind("{}", to: Signature(plain)) }?.message == "'plain' takes no block")
        let twice = thrown(Fault.self) { try bind("_ _ _ {}", to: stack(adding: ["wrap"])) }
        #expect(twice?.message == "'content' is given twice")
    }
}
