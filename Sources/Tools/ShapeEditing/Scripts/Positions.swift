import ShapeEngine
import ShapeSyntax

/// A place as editors count it: from 0, with columns in UTF-16 units.
package struct Position: Comparable {
    package let line: Int
    package let character: Int

    package init(line: Int, character: Int) {
        self.line = line
        self.character = character
    }

    package static func < (a: Position, b: Position) -> Bool { (a.line, a.character) < (b.line, b.character) }

    /// `column` counts scalars from 1.
    fileprivate init(_ location: SourceDiagnostic.Location, column: Int) {
        self.init(
            line: location.line - 1,
            character: location.lineText.unicodeScalars.prefix(column - 1).reduce(0) { $0 + $1.utf16.count })
    }
}

extension SourceDiagnostic.Location {
    package var range: (start: Position, end: Position) {
        (Position(self, column: column), Position(self, column: endColumn))
    }
}

extension SourceDiagnostic.Edit {
    package var range: (start: Position, end: Position) { (start.range.start, end.range.start) }
}

/// Turns a file's offsets into positions and back, in logarithmic time however long its lines are.
package struct Positions {
    package let file: SourceFile
    /// After each scalar of several bytes: its end, and how many more bytes than units there have been.
    private var surpluses: [(end: UInt32, bytes: Int)] = []

    package init(_ file: SourceFile) {
        self.file = file
        for (index, byte) in file.bytes.enumerated() where byte >= 0xC0 {
            let length: Int = (~byte).leadingZeroBitCount
            surpluses.append((file.base + UInt32(index + length), (surpluses.last?.bytes ?? 0) + (length == 2 ? 1 : 2)))
        }
    }

    package subscript(offset: UInt32) -> Position {
        let line: Int = file.line(at: offset)
        return Position(line: line - 1, character: units(before: offset) - units(before: file.span(ofLine: line).start))
    }

    /// A position past the end of its line, or of the file, means that end.
    package func offset(at position: Position) -> UInt32 {
        guard position.line < file.line(at: file.end) else { return file.end }
        let line: Span = file.span(ofLine: position.line + 1)
        var (offset, left): (UInt32, Int) = (line.start, position.character)
        for scalar in file.text(in: line).unicodeScalars {
            left -= scalar.utf16.count
            if left < 0 { break }
            offset += UInt32(scalar.utf8.count)
        }
        return offset
    }

    private func units(before offset: UInt32) -> Int {
        var (low, high): (Int, Int) = (0, surpluses.count)
        while low < high {
            let middle: Int = (low + high) / 2
            if surpluses[middle].end <= offset { low = middle + 1 } else { high = middle }
        }
        return Int(offset) - (low == 0 ? 0 : surpluses[low - 1].bytes)
    }
}
