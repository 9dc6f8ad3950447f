const { spawn } = require("node:child_process");
const vscode = require("vscode");

/** The studios that the editor has started, one for each script. They end with it. */
class Studios {
  /** @type {Map<string, { url: Promise<string>, stop: () => void }>} */
  #running = new Map();

  /**
   * @param {string} program
   * @param {vscode.Uri} script
   */
  async open(program, script) {
    const studio = this.#running.get(script.fsPath) ?? this.#start(program, script);
    const { origin, pathname } = new URL(await studio.url);
    // This forwards the port when the editor is remote. code-server would drop a path, and the secret with it.
    const base = await vscode.env.asExternalUri(vscode.Uri.parse(origin));
    await vscode.env.openExternal(base.with({ path: base.path.replace(/\/$/, "") + pathname }));
  }

  dispose() {
    for (const studio of this.#running.values()) studio.stop();
  }

  /**
   * @param {string} program
   * @param {vscode.Uri} script
   */
  #start(program, script) {
    // A script may read the files under the folder in which the program runs.
    const folder = vscode.workspace.getWorkspaceFolder(script)?.uri ?? vscode.Uri.joinPath(script, "..");
    const child = spawn(program, ["studio", script.fsPath, "--no-open"], { cwd: folder.fsPath });
    /** @type {Promise<string>} */
    const url = new Promise((resolve, reject) => {
      let output = "";
      let errors = "";
      child.stdout.on("data", (bytes) => {
        if (!output.includes("\n")) output += bytes;
        if (output.includes("\n")) resolve(output.split("\n")[0]);
      });
      child.stderr.on("data", (bytes) => {
        errors = (errors + bytes).slice(-500);
      });
      child.on("error", () => reject(new Error(`Cannot start "${program}". Install shape, or set shape.path.`)));
      child.on("close", () => {
        this.#running.delete(script.fsPath);
        reject(new Error(errors.trim()));
      });
    });
    const studio = { url, stop: () => child.kill() };
    this.#running.set(script.fsPath, studio);
    return studio;
  }
}

module.exports = { Studios };
