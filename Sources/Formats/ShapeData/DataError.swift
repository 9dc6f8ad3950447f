import ShapeStrings

package struct DataError: Error, Equatable {
    /// Both count from 1, and the column in characters.
    package var line: Int
    package var column: Int
    package var message: String
    package var hint: String?
}

/// A guess that reading a file took, which its owner may want to know of.
package struct DataNote: Equatable, Sendable {
    package var line: Int
    package var message: String
    package var hint: String
}

extension DataNote {
    package init(_ stray: StrayByte) { self.init(line: stray.line, message: stray.message, hint: StrayByte.hint) }
}
