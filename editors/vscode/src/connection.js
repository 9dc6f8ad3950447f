const { spawn } = require("node:child_process");

/** @typedef {{ resolve: (result: never) => void, reject: (error: Error) => void }} Waiter */

const CANCELLED = -32800;

/** JSON-RPC with one run of `shape lsp`. */
class Connection {
  /** @type {Map<number, Waiter>} */
  #waiting = new Map();
  #nextId = 0;
  #unread = Buffer.alloc(0);
  #hasEnded = false;
  #process;
  #onNotification;

  /**
   * @param {string} program
   * @param {(method: string, params: never) => void} onNotification
   * @param {(reason: string) => void} onEnd
   */
  constructor(program, onNotification, onEnd) {
    this.#onNotification = onNotification;
    this.#process = spawn(program, ["lsp"]);
    let errors = "";
    /** @param {string} reason */
    const end = (reason) => {
      if (this.#hasEnded) return;
      this.#hasEnded = true;
      for (const waiter of this.#waiting.values()) waiter.reject(new Error(reason));
      onEnd(reason);
    };
    this.#process.stdout.on("data", (bytes) => this.#receive(bytes));
    this.#process.stderr.on("data", (bytes) => {
      errors = (errors + bytes).slice(-500);
    });
    // A failed write means that it has ended, which is reported below.
    this.#process.stdin.on("error", () => {});
    this.#process.on("error", (error) =>
      end(error.message.includes("ENOENT") ? `${program} was not found` : error.message),
    );
    this.#process.on("close", (code) => end(errors.trim() || `it ended with code ${code}`));
  }

  /**
   * @template Result
   * @param {string} method
   * @param {object | null} params
   * @param {import("vscode").CancellationToken} [token]
   * @returns {Promise<Result | null>} Null if it was cancelled, or if the server has ended.
   */
  request(method, params, token) {
    if (this.#hasEnded) return Promise.resolve(null);
    const id = this.#nextId++;
    token?.onCancellationRequested(() => this.notify("$/cancelRequest", { id }));
    this.#send({ id, method, params });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /**
   * @param {string} method
   * @param {object | null} params
   */
  notify(method, params) {
    this.#send({ method, params });
  }

  /** The server ends with its input, whatever it is doing. */
  close() {
    this.#hasEnded = true;
    this.#send({ id: this.#nextId++, method: "shutdown" });
    this.#send({ method: "exit" });
    this.#process.stdin.end();
  }

  /** @param {object} message */
  #send(message) {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    this.#process.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  /** @param {Buffer} bytes */
  #receive(bytes) {
    this.#unread = Buffer.concat([this.#unread, bytes]);
    for (;;) {
      const header = /^Content-Length: (\d+)\r\n\r\n/.exec(this.#unread.toString("latin1", 0, 40));
      const end = header ? header[0].length + Number(header[1]) : Infinity;
      if (!header || this.#unread.length < end) return;
      const { id, method, params, result, error } = JSON.parse(this.#unread.toString("utf8", header[0].length, end));
      this.#unread = this.#unread.subarray(end);
      if (method) this.#onNotification(method, /** @type {never} */ (params));
      else if (error && error.code !== CANCELLED) this.#waiting.get(id)?.reject(new Error(error.message));
      else this.#waiting.get(id)?.resolve(/** @type {never} */ (result ?? null));
      this.#waiting.delete(id);
    }
  }
}

module.exports = { Connection };
