import { pause, Signal } from "../base/events.js";
import { ask, Interrupted, Refusal } from "../base/server.js";
import { OpenFile } from "./file.js";

/** The script, and those of its imports that have been opened. It follows them on disk. */
export class Files {
  /** @type {Signal<[OpenFile, import("./file.js").Cause]>} */
  edited = new Signal();
  /** A file was opened or saved, or the server came or went. */
  synced = new Signal();
  /** Something that the scene reads has changed on disk. */
  inputChanged = new Signal();
  /** @type {OpenFile[]} */
  all = [];
  isConnected = true;
  #watch = 0;

  constructor() {
    // A browser has only six connections for all its tabs.
    document.addEventListener("visibilitychange", () => this.#keepWatch());
    addEventListener("beforeunload", (event) => {
      if (this.all.some((file) => !file.isSaved)) event.preventDefault();
    });
  }

  get texts() {
    return Object.fromEntries(this.all.map((file) => [file.path, file.text]));
  }

  /** @param {string} path */
  find(path) {
    return this.all.find((file) => file.path === path);
  }

  /** @param {string} name */
  async open(name) {
    const open = this.find(name);
    if (open) return open;
    const { path, text, version } = await ask("read", { path: name });
    if (text === null) throw new Error(`There is no script '${name}'.`);
    return this.find(path) ?? this.#add(new OpenFile(path, text, version));
  }

  /** @param {OpenFile} file */
  #add(file) {
    file.edited.on((cause) => this.edited.send(file, cause));
    file.synced.on(() => this.synced.send());
    this.all.push(file);
    this.synced.send();
    this.#keepWatch();
    return file;
  }

  async #keepWatch() {
    const watch = ++this.#watch;
    while (watch === this.#watch && !document.hidden) {
      try {
        const files = this.all.map(({ path, version }) => ({ path, version }));
        if (!this.isConnected) await ask("start", {}).then(() => this.#setConnected(true));
        const { changed, hasNewInput } = await ask("watch", { files });
        if (hasNewInput) this.inputChanged.send();
        await Promise.all(changed.map((path) => this.find(path)?.refresh()));
        if (this.all.some((file) => file.trouble)) await pause(500);
      } catch (error) {
        if (error instanceof Interrupted) continue;
        this.#setConnected(!(error instanceof Refusal));
        await pause(1000);
      }
    }
  }

  /** @param {boolean} isConnected */
  #setConnected(isConnected) {
    this.isConnected = isConnected;
    this.synced.send();
  }
}
