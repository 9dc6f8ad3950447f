import ShapeSyntax
import ShapeSystem

/// Gathers lines into whole commands and entries.
struct InputSplitter {
    /// Past this many lines, an entry is parsed only once its brackets close, which keeps a long one quick.
    private static let longEntry: Int = 64

    /// The lines of an unfinished entry.
    private(set) var pending: [String] = []
    private var depth: Int = 0

    mutating func split(_ lines: [String]) -> [Input] { Threads.withDeepStack { gather(lines) } }

    private mutating func gather(_ lines: [String]) -> [Input] {
        var inputs: [Input] = []
        for line in lines {
            if MetaCommand.isCommand(line, interruptsCode: !pending.isEmpty) {
                inputs += finish() + [.command(line.trimmed)]
                continue
            }
            pending.append(line)
            for kind in Input.tokens(of: line) {
                if [.leftParen, .leftBracket, .leftBrace].contains(kind) { depth += 1 }
                if [.rightParen, .rightBracket, .rightBrace].contains(kind) { depth -= 1 }
            }
            guard pending.count < InputSplitter.longEntry || depth <= 0 else { continue }
            let text: String = pending.joined(separator: "\n")
            let isExtension: Bool = Input.extends(text)
            guard !Input.parse(text).isUnfinished else { continue }
            pending = []
            depth = 0
            if isExtension, let last = inputs.lastIndex(where: { $0.code.map(Input.isComment) != true }),
                case .code(let parts) = inputs[last]
            {
                let part: String = (inputs[(last + 1)...].compactMap(\.code) + [text]).joined(separator: "\n")
                inputs.replaceSubrange(last..., with: [.code(parts + [part])])
            } else if !text.trimmed.isEmpty {
                inputs.append(.code([text]))
            } else if lines.count > 1, inputs.last?.code != nil {
                // A blank line between the lines of a script is part of its layout.
                inputs.append(.code(["\n"]))
            }
        }
        return inputs
    }

    /// Gives up waiting for the rest of an entry.
    mutating func finish() -> [Input] {
        defer {
            pending = []
            depth = 0
        }
        return pending.isEmpty ? [] : [.code([pending.joined(separator: "\n")])]
    }
}
