const { homedir } = require("node:os");
const vscode = require("vscode");
const { startClient } = require("./client");
const { Studios } = require("./studio");

function program() {
  const path = vscode.workspace.getConfiguration("shape").get("path", "shape");
  return path.startsWith("~/") ? homedir() + path.slice(1) : path;
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const studios = new Studios();
  let client = startClient(program(), reportEnd);

  function restart() {
    client = client.then((old) => {
      old.dispose();
      return startClient(program(), reportEnd);
    });
  }

  /** @param {string} reason */
  async function reportEnd(reason) {
    const message = `The Shape language server is not running: ${reason}. Install shape, or set shape.path.`;
    if (await vscode.window.showErrorMessage(message, "Restart")) restart();
  }

  async function openStudio() {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.languageId !== "shape" || document.uri.scheme !== "file") {
      throw new Error("Open a saved .shape script first.");
    }
    await document.save();
    await studios.open(program(), document.uri);
  }

  context.subscriptions.push(
    studios,
    { dispose: () => client.then((running) => running.dispose()) },
    vscode.commands.registerCommand("shape.restart", restart),
    vscode.commands.registerCommand("shape.openStudio", openStudio),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("shape.path") && restart()),
  );
}

module.exports = { activate };
