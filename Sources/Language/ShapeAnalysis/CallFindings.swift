import ShapeSyntax

/// What the text of a call says that the built-in cannot tell from its arguments' values.
package struct CallFindings: Sendable {
    /// For a block that compares two items, the edits that make it give one item's key.
    package var keyEdits: [TextEdit] = []
    /// For `simulate`, how many calls of it stand above this one.
    package var ordinal: Int = 0

    package init() {}
}
