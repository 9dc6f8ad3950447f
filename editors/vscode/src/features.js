const vscode = require("vscode");
const to = require("./convert");

/** @typedef {import("./connection").Connection} Connection */

/**
 * Hands each of the editor's questions to the server.
 * @param {Connection} connection
 * @param {lsp.Capabilities} capabilities
 * @returns {vscode.Disposable[]}
 */
function registerFeatures(connection, capabilities) {
  /**
   * @template Answer, Result
   * @param {string} method
   * @param {vscode.TextDocument} document
   * @param {object} details
   * @param {vscode.CancellationToken} token
   * @param {(answer: Answer) => Result} convert
   * @returns {Promise<Result | undefined>}
   */
  async function ask(method, document, details, token, convert) {
    const params = { textDocument: { uri: document.uri.toString() }, ...details };
    /** @type {Answer | null} */
    const answer = await connection.request(`textDocument/${method}`, params, token);
    return answer === null ? undefined : convert(answer);
  }
  /** @param {lsp.Position} position */
  const at = (position) => ({ position: to.plainPosition(position) });
  /**
   * @template Item, Result
   * @param {(item: Item) => Result} convert
   * @returns {(items: Item[]) => Result[]}
   */
  const each = (convert) => (items) => items.map(convert);

  const { languages } = vscode;
  return [
    languages.registerCompletionItemProvider(
      "shape",
      {
        provideCompletionItems: (document, position, token) =>
          ask("completion", document, at(position), token, to.completions),
      },
      ...capabilities.completionProvider.triggerCharacters,
    ),
    languages.registerSignatureHelpProvider(
      "shape",
      {
        provideSignatureHelp: (document, position, token) =>
          ask("signatureHelp", document, at(position), token, to.signatureHelp),
      },
      ...capabilities.signatureHelpProvider.triggerCharacters,
    ),
    languages.registerHoverProvider("shape", {
      provideHover: (document, position, token) => ask("hover", document, at(position), token, to.hover),
    }),
    languages.registerDefinitionProvider("shape", {
      provideDefinition: (document, position, token) => ask("definition", document, at(position), token, to.location),
    }),
    languages.registerReferenceProvider("shape", {
      provideReferences: (document, position, context, token) =>
        ask("references", document, { ...at(position), context }, token, each(to.location)),
    }),
    languages.registerDocumentHighlightProvider("shape", {
      provideDocumentHighlights: (document, position, token) =>
        ask(
          "documentHighlight",
          document,
          at(position),
          token,
          each((/** @type {lsp.Location} */ place) => ({ range: to.range(place.range) })),
        ),
    }),
    languages.registerDocumentSymbolProvider("shape", {
      provideDocumentSymbols: (document, token) => ask("documentSymbol", document, {}, token, each(to.symbol)),
    }),
    languages.registerRenameProvider("shape", {
      async prepareRename(document, position, token) {
        const range = await ask("prepareRename", document, at(position), token, to.range);
        if (!range) throw new Error("Only a name that a script declares can be renamed.");
        return range;
      },
      provideRenameEdits: (document, position, newName, token) =>
        ask("rename", document, { ...at(position), newName }, token, to.workspaceEdit),
    }),
    languages.registerCodeActionsProvider("shape", {
      provideCodeActions: (document, range, _, token) =>
        ask("codeAction", document, { range: to.plainRange(range), context: { diagnostics: [] } }, token, each(to.fix)),
    }),
    languages.registerDocumentFormattingEditProvider("shape", {
      provideDocumentFormattingEdits: (document, options, token) =>
        ask("formatting", document, { options }, token, each(to.edit)),
    }),
    languages.registerDocumentSemanticTokensProvider(
      "shape",
      {
        provideDocumentSemanticTokens: (document, token) =>
          ask(
            "semanticTokens/full",
            document,
            {},
            token,
            (/** @type {{ data: number[] }} */ { data }) => new vscode.SemanticTokens(Uint32Array.from(data)),
          ),
      },
      capabilities.semanticTokensProvider.legend,
    ),
    languages.registerColorProvider("shape", {
      provideDocumentColors: (document, token) => ask("documentColor", document, {}, token, each(to.swatch)),
      provideColorPresentations: (color, { document, range }, token) =>
        ask(
          "colorPresentation",
          document,
          { color, range: to.plainRange(range) },
          token,
          each((/** @type {{ label: string }} */ { label }) => ({ label })),
        ),
    }),
  ];
}

module.exports = { registerFeatures };
