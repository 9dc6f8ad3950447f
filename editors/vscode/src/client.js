const vscode = require("vscode");
const { Connection } = require("./connection");
const { diagnostic } = require("./convert");
const { registerFeatures } = require("./features");

const MARKDOWN = ["markdown"];
const CAPABILITIES = {
  textDocument: {
    completion: { completionItem: { documentationFormat: MARKDOWN } },
    signatureHelp: {
      signatureInformation: { documentationFormat: MARKDOWN, parameterInformation: { labelOffsetSupport: true } },
    },
    hover: { contentFormat: MARKDOWN },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

/** @param {readonly vscode.WorkspaceFolder[]} folders */
const plainFolders = (folders) => folders.map(({ uri, name }) => ({ uri: uri.toString(), name }));

/**
 * Starts the language server, and keeps it told of the editor's texts until it is disposed of.
 * @param {string} program
 * @param {(reason: string) => void} onEnd
 * @returns {Promise<vscode.Disposable>}
 */
async function startClient(program, onEnd) {
  const problems = vscode.languages.createDiagnosticCollection("shape");
  const connection = new Connection(
    program,
    (method, /** @type {lsp.Report} */ report) => {
      if (method === "textDocument/publishDiagnostics")
        problems.set(vscode.Uri.parse(report.uri), report.diagnostics.map(diagnostic));
    },
    onEnd,
  );
  const workspaceFolders = plainFolders(vscode.workspace.workspaceFolders ?? []);
  /** @type {{ capabilities: lsp.Capabilities } | null} */
  const server = await connection
    .request("initialize", { processId: null, rootUri: null, workspaceFolders, capabilities: CAPABILITIES })
    .catch(() => null);
  if (!server) return problems;
  connection.notify("initialized", {});
  return vscode.Disposable.from(
    ...synchronize(connection),
    ...registerFeatures(connection, server.capabilities),
    { dispose: () => connection.close() },
    problems,
  );
}

/**
 * @param {Connection} connection
 * @returns {vscode.Disposable[]}
 */
function synchronize(connection) {
  const { workspace } = vscode;
  /**
   * @param {"didOpen" | "didChange" | "didClose"} method
   * @param {vscode.TextDocument} document
   */
  function tell(method, document) {
    const { uri, version, languageId } = document;
    if (languageId !== "shape") return;
    const textDocument = { uri: uri.toString(), version };
    const params = {
      didOpen: () => ({ textDocument: { ...textDocument, languageId, text: document.getText() } }),
      didChange: () => ({ textDocument, contentChanges: [{ text: document.getText() }] }),
      didClose: () => ({ textDocument }),
    };
    connection.notify(`textDocument/${method}`, params[method]());
  }
  /** @param {number} type */
  const fileEvent = (type) => (/** @type {vscode.Uri} */ uri) =>
    connection.notify("workspace/didChangeWatchedFiles", { changes: [{ uri: uri.toString(), type }] });

  for (const document of workspace.textDocuments) tell("didOpen", document);
  const files = workspace.createFileSystemWatcher("**/*.{shape,csv,tsv,json,svg}");
  return [
    workspace.onDidOpenTextDocument((document) => tell("didOpen", document)),
    workspace.onDidChangeTextDocument(({ document }) => tell("didChange", document)),
    workspace.onDidCloseTextDocument((document) => tell("didClose", document)),
    workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
      connection.notify("workspace/didChangeWorkspaceFolders", {
        event: { added: plainFolders(added), removed: plainFolders(removed) },
      }),
    ),
    files.onDidCreate(fileEvent(1)),
    files.onDidChange(fileEvent(2)),
    files.onDidDelete(fileEvent(3)),
    files,
  ];
}

module.exports = { startClient };
