// Between the protocol's values and the editor's. The protocol numbers its kinds from 1, and the editor from 0.
const vscode = require("vscode");

/** @param {lsp.Position} position */
const plainPosition = ({ line, character }) => ({ line, character });

/** @param {vscode.Range} range */
const plainRange = ({ start, end }) => ({ start: plainPosition(start), end: plainPosition(end) });

/** @param {lsp.Range} range */
const range = ({ start, end }) => new vscode.Range(start.line, start.character, end.line, end.character);

/** @param {lsp.Location} place */
const location = (place) => new vscode.Location(vscode.Uri.parse(place.uri), range(place.range));

/** @param {lsp.Edit} change */
const edit = (change) => new vscode.TextEdit(range(change.range), change.newText);

/** @param {lsp.Markup | undefined} markup */
const markdown = (markup) => markup && new vscode.MarkdownString(markup.value);

/** @param {lsp.Changes} edits */
function workspaceEdit({ changes }) {
  const made = new vscode.WorkspaceEdit();
  for (const [uri, edits] of Object.entries(changes)) made.set(vscode.Uri.parse(uri), edits.map(edit));
  return made;
}

/** @param {lsp.Diagnostic} given */
function diagnostic(given) {
  const made = new vscode.Diagnostic(range(given.range), given.message, given.severity - 1);
  made.source = "shape";
  made.relatedInformation = given.relatedInformation?.map((note) => ({
    message: note.message,
    location: location(note.location),
  }));
  return made;
}

/** @param {lsp.Completions} list */
function completions({ items, isIncomplete }) {
  const made = items.map(({ textEdit, ...item }) => ({
    ...item,
    kind: item.kind - 1,
    insertText: textEdit.newText,
    range: range(textEdit.range),
    documentation: markdown(item.documentation),
  }));
  return { items: made, isIncomplete };
}

/** @param {lsp.SignatureHelp} help */
function signatureHelp({ signatures, activeParameter }) {
  const made = signatures.map(({ label, documentation, parameters }) => ({
    label,
    documentation: markdown(documentation),
    parameters: parameters.map((one) => ({ label: one.label, documentation: markdown(one.documentation) })),
  }));
  return { signatures: made, activeSignature: 0, activeParameter };
}

/** @param {lsp.Hover} given */
const hover = (given) => ({ contents: [new vscode.MarkdownString(given.contents.value)], range: range(given.range) });

/**
 * @param {lsp.Declared} given
 * @returns {vscode.DocumentSymbol}
 */
function symbol(given) {
  const made = new vscode.DocumentSymbol(
    given.name,
    "",
    given.kind - 1,
    range(given.range),
    range(given.selectionRange),
  );
  made.children = given.children.map(symbol);
  return made;
}

/** @param {lsp.Fix} given */
const fix = (given) => ({
  title: given.title,
  kind: vscode.CodeActionKind.QuickFix,
  isPreferred: true,
  diagnostics: given.diagnostics.map(diagnostic),
  edit: workspaceEdit(given.edit),
});

/** @param {lsp.Swatch} given */
const swatch = (given) => ({ range: range(given.range), color: given.color });

module.exports = {
  plainPosition,
  plainRange,
  range,
  location,
  edit,
  workspaceEdit,
  diagnostic,
  completions,
  signatureHelp,
  hover,
  symbol,
  fix,
  swatch,
};
